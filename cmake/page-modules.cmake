# The page's WebAssembly: a module for each of its threads, from folders of src/hosts/wasm. The
# linker keeps only what a module's exports reach. scripts/bindings.ts reads the same folders.
function(add_wasm_module name)
  list(TRANSFORM ARGN REPLACE ".+" "src/hosts/wasm/\\0/*.c")
  file(GLOB sources CONFIGURE_DEPENDS src/hosts/wasm/*.c src/hosts/wasm/${name}/*.c ${ARGN})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE tsubu_core)
endfunction()

add_wasm_module(page screens store)
add_wasm_module(analysis)
add_wasm_module(sound)
