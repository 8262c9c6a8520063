# Has clang count the branches that the core takes. scripts/coverage.ts reads the counts.
function(count_branches)
  add_link_options(-fprofile-instr-generate)
  set(counting "-fprofile-instr-generate -fcoverage-mapping")
  # Clang files a static function's counts under its file's bare name, and every game has a rules.c.
  foreach(source IN LISTS ARGN)
    set_property(SOURCE ${source} PROPERTY COMPILE_FLAGS
                 " ${counting} -Xclang -main-file-name -Xclang \"${source}\"")
  endforeach()
endfunction()
