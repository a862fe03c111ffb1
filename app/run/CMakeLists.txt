target_sources(gpuwiz_engine PRIVATE
    artifacts.cpp binary_imports.cpp build_folder.cpp build_log.cpp build_observer.cpp build_result.cpp
    cmake_cache.cpp compile_jobs.cpp compile_times.cpp compiler_cache.cpp fingerprints.cpp forecast.cpp
    gpu_code.cpp guards.cpp pace.cpp progress_meter.cpp project_files.cpp proof_watch.cpp remote_refs.cpp
    result_checks.cpp runner.cpp step_runner.cpp step_status.cpp time_left.cpp usage.cpp)
