# Everything that the engine knows is compiled into it, under ":/".
file(GLOB_RECURSE knowledge CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     causes/* compat/* fixes/* projects/* recipes/* rules/*)
add_library(gpuwiz_resources OBJECT)
target_link_libraries(gpuwiz_resources PRIVATE Qt6::Core)
# Without zstd, because a cross-built Qt may lack what the host's resource compiler has.
qt_add_resources(gpuwiz_resources knowledge PREFIX "/" OPTIONS --no-zstd FILES ${knowledge})
