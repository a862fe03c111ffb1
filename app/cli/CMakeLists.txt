add_executable(gpuwiz-cli
    arguments.cpp build_command.cpp doctor_command.cpp fix_commands.cpp log_printer.cpp main.cpp output.cpp)
target_link_libraries(gpuwiz-cli PRIVATE gpuwiz_engine)
target_precompile_headers(gpuwiz-cli REUSE_FROM gpuwiz_engine)
