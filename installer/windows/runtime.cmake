# Puts the DLLs beside the programs, in the build folder and in the packages.

add_custom_target(gpuwiz_runtime ALL)
foreach(program IN LISTS programs)
    add_dependencies(${program} gpuwiz_runtime)
endforeach()

function(gpuwiz_deploy file folder)
    cmake_parse_arguments(deploy "TESTS_ONLY" "" "" ${ARGN})
    set(destination "${PROJECT_BINARY_DIR}/bin/${folder}")
    add_custom_command(TARGET gpuwiz_runtime POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${destination}"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${file}" "${destination}")
    if(NOT deploy_TESTS_ONLY)
        install(FILES "${file}" DESTINATION "${folder}")
    endif()
endfunction()

foreach(module Core Concurrent Gui Widgets)
    gpuwiz_deploy($<TARGET_FILE:Qt6::${module}> .)
endforeach()
gpuwiz_deploy($<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> platforms)
gpuwiz_deploy($<TARGET_FILE:Qt6::QICOPlugin> imageformats)
# The words of Qt's own dialogs. A cross-built Qt has none, but the host's are the same.
find_file(GPUWIZ_QT_CHINESE qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH
          PATHS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" "${QT_HOST_PATH}/share/qt6/translations")
if(GPUWIZ_QT_CHINESE)
    gpuwiz_deploy("${GPUWIZ_QT_CHINESE}" translations)
endif()
if(GPUWIZ_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    gpuwiz_deploy($<TARGET_FILE:Qt6::Test> . TESTS_ONLY)
    gpuwiz_deploy($<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> platforms TESTS_ONLY)
endif()

if(MINGW)
    foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
                        OUTPUT_VARIABLE original OUTPUT_STRIP_TRAILING_WHITESPACE)
        # Nine tenths of each is debugging information.
        set(stripped "${CMAKE_CURRENT_BINARY_DIR}/${name}")
        execute_process(COMMAND "${CMAKE_STRIP}" --preserve-dates -o "${stripped}" "${original}"
                        COMMAND_ERROR_IS_FATAL ANY)
        gpuwiz_deploy("${stripped}" .)
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
