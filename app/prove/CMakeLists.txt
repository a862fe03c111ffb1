target_sources(gpuwiz_engine PRIVATE
    artifacts.cpp binary_imports.cpp command_checks.cpp gpu_code.cpp result_checks.cpp runtime_libraries.cpp
    usage.cpp)
