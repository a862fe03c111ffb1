target_sources(gpuwiz_engine PRIVATE
    choice_edits.cpp download/manifest.cpp download/private_tools.cpp download/transfer.cpp
    download/unpack.cpp fix.cpp journal/history.cpp journal/journal.cpp journal/launch.cpp journal/verdict.cpp
    offer/cause_list.cpp offer/cmake_edits.cpp offer/cmake_file_fixes.cpp offer/dependency_fixes.cpp
    offer/fix_catalog.cpp offer/install_actions.cpp offer/install_catalog.cpp offer/install_fixes.cpp
    offer/install_search.cpp offer/offer.cpp offer/project_fixes.cpp offer/python_fixes.cpp
    offer/setting_fixes.cpp offer/source_fixes.cpp offer/strategies.cpp offer/toolchain_fixes.cpp
    offer/windows_fixes.cpp preview.cpp)
