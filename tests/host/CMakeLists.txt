add_executable(gpuwiz-test-child child.cpp)
target_link_libraries(gpuwiz-test-child PRIVATE gpuwiz_engine)
add_dependencies(gpuwiz-tests gpuwiz-test-child)

gpuwiz_add_suite(gpuwiz-tests ProcessTest process_test.cpp)
