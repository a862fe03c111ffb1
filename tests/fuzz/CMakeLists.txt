# Only what diagnosis needs is compiled, with instrumentation, in place of the whole engine.
set(app "${PROJECT_SOURCE_DIR}/app")
file(GLOB fuzzed_sources CONFIGURE_DEPENDS "${app}/log/line_*.cpp" "${app}/diagnose/*.cpp")
foreach(source core/application core/causes core/files core/finding core/json core/json_fields core/knowledge
               core/variables core/version host/chinese_text host/control_group host/posix/system)
    list(APPEND fuzzed_sources "${app}/${source}.cpp")
endforeach()
add_library(gpuwiz_fuzzed STATIC ${fuzzed_sources})
target_include_directories(gpuwiz_fuzzed PUBLIC "${app}")
target_compile_definitions(gpuwiz_fuzzed PRIVATE GPUWIZ_VERSION="${PROJECT_VERSION}" PUBLIC _GLIBCXX_ASSERTIONS)
target_link_libraries(gpuwiz_fuzzed PUBLIC Qt6::Core PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(gpuwiz_fuzzed PUBLIC
    -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
# Of this file only the text conversion is used; the linker drops the rest with its dependencies.
set_source_files_properties("${app}/host/posix/system.cpp" PROPERTIES
    COMPILE_OPTIONS "-ffunction-sections;-fno-sanitize=all")

foreach(name decoder diagnoser)
    add_executable(fuzz-${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE gpuwiz_fuzzed gpuwiz_resources)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer,address,undefined -Wl,--gc-sections)
endforeach()
