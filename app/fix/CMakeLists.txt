target_sources(gpuwiz_engine PRIVATE
    add_include.cpp cause_list.cpp choice_edits.cpp fix.cpp fix_catalog.cpp history.cpp install_catalog.cpp install_fixes.cpp
    install_search.cpp journal.cpp offer.cpp patches.cpp preview.cpp setting_fixes.cpp source_fixes.cpp source_paths.cpp
    source_text.cpp toolchain_fixes.cpp windows_fixes.cpp)
