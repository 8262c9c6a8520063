# libtsubu, static and shared.
file(GLOB api_sources CONFIGURE_DEPENDS src/hosts/library/*.c)
add_library(tsubu_api OBJECT ${api_sources})
target_link_libraries(tsubu_api PUBLIC tsubu_core)

# Both are made from one object: the API, linked with the parts of the core that it uses, in which
# every hidden name is then made local. So a program that links statically may have a random_new()
# of its own. Apple's linker does that last step by itself.
set(sealed "${PROJECT_BINARY_DIR}/libtsubu${CMAKE_C_OUTPUT_EXTENSION}")
if(APPLE)
  set(seal -u _tsubu_version)
else()
  set(seal -u tsubu_version COMMAND ${CMAKE_OBJCOPY} --localize-hidden "${sealed}")
endif()
add_custom_command(
  OUTPUT "${sealed}"
  COMMAND ${CMAKE_LINKER} -r -o "${sealed}" $<TARGET_OBJECTS:tsubu_api> $<TARGET_FILE:tsubu_core>
          ${seal}
  DEPENDS tsubu_api $<TARGET_OBJECTS:tsubu_api> tsubu_core
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(tsubu_sealed DEPENDS "${sealed}")

foreach(kind static shared)
  string(TOUPPER ${kind} type)
  add_library(tsubu_${kind} ${type} "${sealed}")
  add_dependencies(tsubu_${kind} tsubu_sealed)
  set_target_properties(tsubu_${kind} PROPERTIES OUTPUT_NAME tsubu LINKER_LANGUAGE C)
  target_link_libraries(tsubu_${kind} PRIVATE m)
  target_include_directories(tsubu_${kind} INTERFACE
                             "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
endforeach()

# The interface only ever grows, so the soname stays as it is when the version rises.
set_target_properties(tsubu_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

add_library(tsubu::static ALIAS tsubu_static)
if(is_top_level OR BUILD_SHARED_LIBS)
  add_library(tsubu::tsubu ALIAS tsubu_shared)
else()
  add_library(tsubu::tsubu ALIAS tsubu_static)
  set_target_properties(tsubu_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
