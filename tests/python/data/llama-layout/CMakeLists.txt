# Laid out as llama-cpp-python is, with ggml where that has the whole of llama.cpp.
cmake_minimum_required(VERSION 3.21)
project(layout)

set(BUILD_SHARED_LIBS ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_PLATFORM_NO_VERSIONED_SONAME ON)
add_subdirectory(vendor/llama.cpp/ggml)

foreach(target ggml ggml-base ggml-cpu ggml-cuda)
    if(TARGET ${target})
        set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN")
        install(FILES $<TARGET_FILE:${target}> DESTINATION llama_cpp/lib)
    endif()
endforeach()
