# Each file here is one program. They measure and tune; none of them is a test.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_executable(bench wasm/bench.c)
  target_link_libraries(bench PRIVATE tsubu_core)
  return()
endif()

file(GLOB oracle_sources CONFIGURE_DEPENDS ../tests/oracles/*.c)
add_library(oracles STATIC ${oracle_sources})
target_include_directories(oracles PUBLIC ../tests)
target_link_libraries(oracles PUBLIC tsubu_core)

file(GLOB style_sources CONFIGURE_DEPENDS styles/*.c)
add_library(styles STATIC ${style_sources})
target_link_libraries(styles PUBLIC tsubu_core)

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE tsubu_cli oracles styles)
endforeach()
target_link_libraries(library PRIVATE tsubu::tsubu)
