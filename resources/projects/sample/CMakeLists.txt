cmake_minimum_required(VERSION 3.15...3.31)
project(gpuwiz_sample LANGUAGES CXX)

option(SAMPLE_CUDA "Compute on the GPU" ON)

if(SAMPLE_CUDA)
    enable_language(CUDA)
    add_library(sample SHARED sample_cuda.cu)
    message(STATUS "The sample is built with CUDA")
else()
    add_library(sample SHARED sample_cpu.cpp)
    message(STATUS "The sample is built for the CPU")
endif()
target_compile_definitions(sample PRIVATE SAMPLE_EXPORTS)
target_include_directories(sample INTERFACE $<INSTALL_INTERFACE:include>)

add_executable(sample-demo demo.cpp)
target_link_libraries(sample-demo PRIVATE sample)

install(TARGETS sample EXPORT sample)
install(TARGETS sample-demo)
install(FILES sample.h TYPE INCLUDE)
install(EXPORT sample NAMESPACE sample:: FILE sample-config.cmake DESTINATION lib/cmake/sample)
