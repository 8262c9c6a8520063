# Compiles the files in tuned/ folders again for each wider level of x86-64. src/base/cpu.c checks
# for the same features at run time.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" TSUBU_IS_X86_64)

set(tuned_flags_AVX2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
set(tuned_flags_AVX512 ${tuned_flags_AVX2} -mavx512vl -mavx512bw -mavx512dq -mavx512cd
                       -mavx512vbmi -mavx512vbmi2 -mavx512bitalg -mavx512vpopcntdq)

function(add_tuned_levels target)
  set(sources ${ARGN})
  list(FILTER sources INCLUDE REGEX "/tuned/[^/]*$")
  if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")
  endif()
  if(NOT TSUBU_IS_X86_64 OR NOT sources)
    return()
  endif()
  foreach(level AVX2 AVX512)
    add_library(${target}_${level} OBJECT ${sources})
    target_include_directories(${target}_${level} PRIVATE include src)
    target_compile_definitions(${target}_${level} PRIVATE TUNED_FOR_${level})
    target_compile_options(${target}_${level} PRIVATE ${tuned_flags_${level}})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_${level}>)
  endforeach()
endfunction()
