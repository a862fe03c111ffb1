# Most of these suites write to Program Files and the registry, so they exist only for Wine.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(gpuwiz-stand-in stand_in.cpp)
# It is copied to folders that have no runtime DLLs.
target_link_options(gpuwiz-stand-in PRIVATE -static -s)

add_library(gpuwiz_made_up_windows STATIC made_up_windows.cpp)
target_link_libraries(gpuwiz_made_up_windows PUBLIC gpuwiz_test_support)
add_dependencies(gpuwiz_made_up_windows gpuwiz-stand-in)

target_link_libraries(gpuwiz-tests PRIVATE gpuwiz_made_up_windows)
gpuwiz_add_suite(gpuwiz-tests VisualStudioTest visual_studio_test.cpp)
gpuwiz_add_suite(gpuwiz-tests BusyFilesTest busy_files_test.cpp)
gpuwiz_add_suite(gpuwiz-tests WindowsPythonTest windows_python_test.cpp)
gpuwiz_add_suite(gpuwiz-tests WindowsResultsTest windows_results_test.cpp)

add_executable(gpuwiz-wine-ui-tests)
set_target_properties(gpuwiz-wine-ui-tests PROPERTIES AUTOMOC ON)
target_link_libraries(gpuwiz-wine-ui-tests PRIVATE gpuwiz_ui_test_support gpuwiz_made_up_windows)
gpuwiz_add_suite(gpuwiz-wine-ui-tests VisualStudioWindowTest visual_studio_window_test.cpp)
