# Gets one word by each way of downloading, and installs them in the folder words.
cmake_minimum_required(VERSION 3.21...4.0)
project(downloading NONE)
if(POLICY CMP0169)
    cmake_policy(SET CMP0169 OLD)
endif()
include(ExternalProject)
include(FetchContent)
set(site http://127.0.0.1:9)
set(here "${CMAKE_BINARY_DIR}")

FetchContent_Declare(available URL ${site}/gone/available.tar.gz ${site}/available.tar.gz
                     URL_HASH SHA256=${AVAILABLE_SHA256} SOURCE_DIR "${here}/available")
FetchContent_Declare(cloned GIT_REPOSITORY ${site}/cloned.git GIT_TAG ${CLONED_TAG} SOURCE_DIR "${here}/cloned")
FetchContent_MakeAvailable(available cloned)

# As in older projects, this one runs in a project that FetchContent makes for it.
if(POLICY CMP0168)
    cmake_policy(SET CMP0168 OLD)
endif()
FetchContent_Declare(populated URL ${site}/populated.tar.gz SOURCE_DIR "${here}/populated")
FetchContent_Populate(populated)

file(DOWNLOAD ${site}/hashed.txt "${here}/hashed/word" EXPECTED_HASH SHA256=${HASHED_SHA256})
file(DOWNLOAD "${site}/plain.txt?version=2" "${here}/plain/word" STATUS status)
if(NOT status MATCHES "^0;")
    message(FATAL_ERROR "no plain.txt")
endif()

# A project of its own, built while this one is configured.
file(WRITE "${here}/helper/CMakeLists.txt" "cmake_minimum_required(VERSION 3.21...4.0)
project(helper NONE)
include(ExternalProject)
ExternalProject_Add(nested URL ${site}/nested.tar.gz SOURCE_DIR [[${here}/nested]]
                    CONFIGURE_COMMAND \"\" BUILD_COMMAND \"\" INSTALL_COMMAND \"\")")
execute_process(COMMAND "${CMAKE_COMMAND}" -G "${CMAKE_GENERATOR}" . WORKING_DIRECTORY "${here}/helper")
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${here}/helper" COMMAND_ERROR_IS_FATAL ANY)

ExternalProject_Add(external URL ${site}/external.tar.gz SOURCE_DIR "${here}/external"
                    CONFIGURE_COMMAND "" BUILD_COMMAND "" INSTALL_COMMAND "")
ExternalProject_Add(branch GIT_REPOSITORY ${site}/branch GIT_TAG main SOURCE_DIR "${here}/branch"
                    CONFIGURE_COMMAND "" BUILD_COMMAND "" INSTALL_COMMAND "")
# This one downloads when it is configured, in the middle of the build.
ExternalProject_Add(inner SOURCE_DIR "${CMAKE_SOURCE_DIR}/inner" BINARY_DIR "${here}/inner" INSTALL_COMMAND "")

foreach(way available cloned populated hashed plain nested external branch inner)
    install(FILES "${here}/${way}/word" DESTINATION words RENAME ${way})
endforeach()
