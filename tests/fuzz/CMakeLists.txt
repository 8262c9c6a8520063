# Each file in targets/ is one libFuzzer program. scripts/fuzz.sh runs them.

# A changed file would never get past its checksums. This copy of their check, which is linked in
# place of the core's, accepts any.
add_library(fuzz_support OBJECT exercise.c ${PROJECT_SOURCE_DIR}/src/formats/document.c)
target_include_directories(fuzz_support PUBLIC ..)
target_compile_definitions(fuzz_support PRIVATE FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
target_compile_options(fuzz_support PUBLIC -fsanitize=fuzzer-no-link)
target_link_libraries(fuzz_support PUBLIC tsubu_core)

file(GLOB fuzz_sources CONFIGURE_DEPENDS targets/*.c)
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support -fsanitize=fuzzer)
  add_test(NAME fuzz_${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/fuzz.sh quick ${name})
endforeach()
