gpuwiz_add_suite(gpuwiz-tests CliTest cli_test.cpp LABELS real)
gpuwiz_add_suite(gpuwiz-tests FullDiskTest full_disk_test.cpp LABELS real)
add_dependencies(gpuwiz-tests gpuwiz gpuwiz-cli)
