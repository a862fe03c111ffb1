target_sources(gpuwiz_engine PRIVATE
    build_folder.cpp build_log.cpp build_monitor.cpp build_observer.cpp build_record.cpp build_result.cpp
    command_runner.cpp failed_jobs.cpp runner.cpp step_status.cpp
    order/job_costs.cpp order/job_graph.cpp order/memory_pool.cpp order/memory_watch.cpp order/ninja_call.cpp
    order/ninja_manifest.cpp order/ordered_manifest.cpp order/source_weights.cpp order/template_uses.cpp
    progress/compile_jobs.cpp progress/compile_times.cpp progress/forecast.cpp progress/pace.cpp
    progress/progress_meter.cpp progress/time_left.cpp)
