# Each file in targets/ is one libFuzzer program. scripts/fuzz.sh runs them.
add_library(fuzz_support STATIC exercise.c)
target_include_directories(fuzz_support PUBLIC ..)
target_link_libraries(fuzz_support PUBLIC tsubu_core)

add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS targets/*.c)
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
