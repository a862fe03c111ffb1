target_sources(gpuwiz_engine PRIVATE
    chooser/chooser.cpp chooser/compatibility.cpp chooser/cuda_constraints.cpp chooser/python_constraints.cpp
    chooser/tool_constraints.cpp cmake_definitions.cpp export.cpp fetch_steps.cpp health/health.cpp
    health/health_gpu.cpp health/health_python.cpp health/health_rows.cpp health/health_tools.cpp mirrors.cpp
    path_review.cpp plan_input.cpp plan_variables.cpp planner.cpp project_settings.cpp python_steps.cpp
    requirements.cpp review.cpp step_environment.cpp steps.cpp toolchain.cpp)
