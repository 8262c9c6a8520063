# The page's WebAssembly.
file(GLOB host_sources CONFIGURE_DEPENDS src/hosts/wasm/*.c)
add_executable(tsubu ${host_sources})
target_link_libraries(tsubu PRIVATE tsubu_core)
