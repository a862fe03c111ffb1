target_sources(gpuwiz_engine PRIVATE
    build_tools.cpp cuda_toolkits.cpp display_adapters.cpp gpu_catalog.cpp gpu_libraries.cpp graphics.cpp
    machine_file.cpp parsers.cpp probe.cpp probe_child.cpp python_catalog.cpp python_environments.cpp scan.cpp
    system_facts.cpp visual_studio.cpp)
