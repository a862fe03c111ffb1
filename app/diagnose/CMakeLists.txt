target_sources(gpuwiz_engine PRIVATE
    attempts.cpp bug_report.cpp diagnoser.cpp keyword_index.cpp line_prefix.cpp passage.cpp pattern.cpp ranking.cpp
    redact.cpp rule.cpp rule_match.cpp rule_scanner.cpp standard_headers.cpp)
