# The engine's sources are compiled again here, so that only those under test carry the instrumentation.
set(app "${PROJECT_SOURCE_DIR}/app")
file(GLOB fuzzed_sources CONFIGURE_DEPENDS "${app}/log/line_*.cpp" "${app}/diagnose/*.cpp")
add_library(gpuwiz_fuzzed OBJECT ${fuzzed_sources})
target_link_libraries(gpuwiz_fuzzed PUBLIC gpuwiz_engine)
target_compile_options(gpuwiz_fuzzed PUBLIC
    -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)

foreach(name decoder diagnoser)
    add_executable(fuzz-${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE gpuwiz_fuzzed)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
