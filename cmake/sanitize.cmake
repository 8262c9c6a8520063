# AddressSanitizer and UndefinedBehaviorSanitizer, in one build for the tests and the fuzz targets.
add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
add_link_options(-fsanitize=address,undefined)

# Optimising takes most of the compiler's time, and pays only where the tests spend theirs.
set(busy_targets "$<FILTER:$<TARGET_PROPERTY:NAME>,INCLUDE,^(tsubu_core|test_support)>")
add_compile_options($<IF:$<BOOL:${busy_targets}>,-O1,-O0>)

# With checks in every copy, a file of kernels that are forced inline takes a minute to compile.
add_compile_definitions(always_inline=unused)

# Has these files tell libFuzzer which edges an input took, and what it was compared with. That slows
# every test, so the games' inner loops tell only of edges, and the coaches' searches of nothing.
function(guide_fuzzer)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "TSUBU_FUZZ needs clang. Remove ${PROJECT_BINARY_DIR}, and set CC=clang.")
  endif()
  set(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/tuned/[^/]*$")
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  list(FILTER sources INCLUDE REGEX "/src/(games|analysis|sound)/")
  list(FILTER sources EXCLUDE REGEX "/notation/[^/]*$")
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endfunction()
