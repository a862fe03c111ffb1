target_sources(gpuwiz_engine PRIVATE
    assess.cpp attempt.cpp build.cpp build_setup.cpp chosen_tools.cpp credentials.cpp downloads.cpp
    fix_trial.cpp fixes.cpp identity.cpp inspection.cpp log_advice.cpp problems.cpp recent_builds.cpp record_keeping.cpp
    set_up.cpp settings.cpp)
