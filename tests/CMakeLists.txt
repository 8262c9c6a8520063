set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The same games on every target. outside/determinism.spec.ts runs the WebAssembly build.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_executable(determinism determinism/digest.c determinism/wasm.c)
else()
  add_executable(determinism determinism/digest.c determinism/native.c)
endif()
target_include_directories(determinism PRIVATE .)
target_link_libraries(determinism PRIVATE tsubu_core)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  optimise_wasm(determinism)
  return()
endif()

# llvm-cov learns of the branches from this program, so it must have those that no test links too.
if(TSUBU_COVERAGE)
  target_link_options(determinism PRIVATE
                      "LINKER:--whole-archive,$<TARGET_FILE:tsubu_core>,--no-whole-archive")
endif()

set(golden "${CMAKE_CURRENT_SOURCE_DIR}/determinism/golden.txt")
add_test(NAME determinism COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:determinism> ${golden})
add_custom_target(golden COMMAND determinism > ${golden})

find_package(PkgConfig REQUIRED)
pkg_check_modules(test_libraries REQUIRED IMPORTED_TARGET cmocka jansson)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c oracles/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC tsubu_core PkgConfig::test_libraries)

# These play many whole games or mine many puzzles, so they run optimised and not under the
# sanitizers.
set(strength_tests app_learner blocks_coach blocks_ladder cube_coach mining online_matches stones_coach stones_grade
    stones_ladder)
add_custom_target(strength_tests)

function(add_test_program name source support)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE ${support})
  if(NOT name IN_LIST strength_tests)
    add_test(NAME ${name} COMMAND test_${name})
  elseif(TSUBU_SANITIZE)
    set_target_properties(test_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  else()
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS strength)
    add_dependencies(strength_tests test_${name})
  endif()
endfunction()

# Each file in core/ is one test program.
file(GLOB test_sources CONFIGURE_DEPENDS core/*.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_test_program(${name} ${source} test_support)
endforeach()

target_link_libraries(test_library PRIVATE tsubu_api)
target_link_libraries(test_library_match PRIVATE tsubu_api)
target_sources(test_fourth_game PRIVATE jars/jars.c jars/list.c)

# Each file in app/ is one test program too. They also run the C side of the page's store.
file(GLOB app_support_sources CONFIGURE_DEPENDS app/support/*.c ../src/hosts/wasm/store/*.c)
add_library(app_support STATIC ${app_support_sources})
target_link_libraries(app_support PUBLIC test_support tsubu_platform)
file(GLOB app_test_sources CONFIGURE_DEPENDS app/*.c)
foreach(source IN LISTS app_test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_test_program(app_${name} ${source} app_support)
endforeach()

# Apple's linker cannot wrap a function.
if(NOT APPLE)
  add_executable(test_shortage memory/shortage.c)
  target_link_libraries(test_shortage PRIVATE test_support)
  target_link_options(test_shortage PRIVATE LINKER:--wrap=malloc,--wrap=realloc)
  add_test(NAME shortage COMMAND test_shortage)
endif()

add_executable(long_game measure/long_game.c)
target_link_libraries(long_game PRIVATE test_support)

# These run the program itself, on a real pseudo-terminal.
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
foreach(name long_commands play puzzles released_store screen store versus)
  add_executable(test_terminal_${name} terminal/${name}.c terminal/pty.c)
  target_compile_definitions(test_terminal_${name} PRIVATE PROGRAM="$<TARGET_FILE:tsubu>")
  target_link_libraries(test_terminal_${name} PRIVATE test_support PkgConfig::vterm util)
  add_dependencies(test_terminal_${name} tsubu)
  add_test(NAME terminal_${name} COMMAND test_terminal_${name})
endforeach()

# The longest start first, or a first run would end with one core waiting for them.
foreach(name terminal_play terminal_versus terminal_store review stones_explain conformance app_nothing_lost)
  set_tests_properties(${name} PROPERTIES COST 10)
endforeach()

if(TSUBU_FUZZ)
  add_subdirectory(fuzz)
endif()
