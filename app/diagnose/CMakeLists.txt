target_sources(gpuwiz_engine PRIVATE
    diagnoser.cpp keyword_index.cpp line_prefix.cpp passage.cpp pattern.cpp ranking.cpp rule.cpp
    rule_match.cpp rule_scanner.cpp standard_headers.cpp)
