target_sources(gpuwiz_engine PRIVATE line_decoder.cpp line_kind.cpp line_style.cpp log_reader.cpp)
