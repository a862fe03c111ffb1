target_sources(gpuwiz_engine PRIVATE
    chooser.cpp cmake_definitions.cpp compatibility.cpp cuda_constraints.cpp export.cpp path_review.cpp
    plan_variables.cpp planner.cpp recipe.cpp requirements.cpp review.cpp situation.cpp step_environment.cpp
    steps.cpp tool_constraints.cpp toolchain.cpp)
