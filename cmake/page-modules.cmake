# The page's WebAssembly: a module for each of its threads, from folders of src/hosts/wasm. The
# linker keeps only what a module's exports reach. scripts/bindings.ts reads the same folders.
function(add_wasm_module name)
  list(TRANSFORM ARGN REPLACE ".+" "src/hosts/wasm/\\0/*.c")
  file(GLOB sources CONFIGURE_DEPENDS src/hosts/wasm/*.c ${ARGN})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE tsubu_core)
endfunction()

add_wasm_module(page page screens store)
add_wasm_module(analysis analysis)
add_wasm_module(sound sound)
foreach(module page analysis sound)
  optimise_wasm(${module})
endforeach()

# Never run: it shows scripts/split-module.ts which functions a start can reach through pointers.
add_wasm_module(without_screens page store)
target_link_options(without_screens PRIVATE LINKER:--lto-O0)
