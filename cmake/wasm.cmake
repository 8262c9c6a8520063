# Toolchain file for WebAssembly: clang, lld and wasi-libc.
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../scripts/wasm-compiler.sh"
                OUTPUT_VARIABLE choice COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^([^\n]*)\n([^\n]*)\n([^\n]*)" choice "${choice}")
set(CMAKE_C_COMPILER "${CMAKE_MATCH_1}")
set(CMAKE_C_COMPILER_TARGET "${CMAKE_MATCH_2}")
set(CMAKE_SYSROOT "${CMAKE_MATCH_3}")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")

# The page has a size to keep to. Only the files in tuned/ folders are built for speed, which
# cmake/tuned.cmake sees to. scripts/split-module.ts tells static functions apart by their names.
set(CMAKE_C_FLAGS_RELEASE "-Oz -flto -funique-internal-linkage-names -DNDEBUG" CACHE STRING "" FORCE)

# GNU ar cannot index WebAssembly objects. lld needs no index when it is told to read every member,
# and it still drops what is not used. -O0 keeps clang from running wasm-opt, which drops the names.
set(CMAKE_C_LINK_EXECUTABLE
    "<CMAKE_C_COMPILER> <FLAGS> -O0 <LINK_FLAGS> <OBJECTS> -o <TARGET> -Wl,--whole-archive <LINK_LIBRARIES> -Wl,--no-whole-archive -lc-printscan-no-floating-point")

# With the stack first, an overflow traps instead of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS
    "-mexec-model=reactor -Wl,--no-demangle,--stack-first,-z,stack-size=1048576"
    CACHE STRING "" FORCE)

# Shrinks a module once it is linked, and leaves what the linker made beside it, as NAME.linked.
# The lowest kilobyte is the far end of the stack, so offsets can be folded into loads.
function(optimise_wasm target)
  set(linked $<TARGET_FILE_BASE_NAME:${target}>.linked)
  add_custom_command(
    TARGET ${target} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E rename $<TARGET_FILE:${target}> ${linked}
    COMMAND wasm-opt --strip-debug -Oz --converge --low-memory-unused --strip-producers ${linked}
            -o $<TARGET_FILE:${target}>
    VERBATIM)
endfunction()
