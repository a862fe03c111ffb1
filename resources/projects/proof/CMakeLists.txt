cmake_minimum_required(VERSION 3.15...3.31)
project(proof LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
# The generator expression keeps Visual Studio from adding a subfolder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
add_executable(your_app main.cpp)
# It runs once, so optimising it would only cost time.
target_compile_options(your_app PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_link_libraries(your_app PRIVATE ${CMAKE_DL_LIBS})

# The lines that the result page shows.
include(usage.cmake)
