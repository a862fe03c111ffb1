target_sources(gpuwiz_engine PRIVATE
    add_include.cpp checkout.cpp cmake_text.cpp include_graph.cpp patches.cpp project_files.cpp recipe.cpp
    recipe_file.cpp source_files.cpp source_paths.cpp source_text.cpp wanted_download.cpp)
