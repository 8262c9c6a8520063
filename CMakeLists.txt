cmake_minimum_required(VERSION 3.19)
project(tsubu VERSION 0.2.0 LANGUAGES C)

option(TSUBU_TESTS "Build the tests" OFF)
option(TSUBU_BENCH "Build the programs that measure and tune" OFF)
option(TSUBU_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TSUBU_FUZZ "Add the libFuzzer targets to the tests; needs clang and TSUBU_SANITIZE" OFF)
option(TSUBU_COVERAGE "Count the branches that the core takes; needs clang" OFF)
option(TSUBU_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# Inside another project, only the library is built.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(is_top_level ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
  set(is_top_level OFF)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  # cmake/library.cmake needs machine code, whatever a parent project or a packager asks for.
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  add_compile_options(-fno-lto)
endif()

# Unoptimised, the search is too slow to use. The sanitizers' own level comes later, and wins.
add_compile_options($<$<CONFIG:>:-O2>)

# Each game lays its own struct over the plain storage in a Position, which strict aliasing forbids.
add_compile_options(-fno-strict-aliasing)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes -Wvla)
if(TSUBU_WERROR)
  add_compile_options(-Werror)
endif()
if(TSUBU_SANITIZE)
  include(cmake/sanitize.cmake)
endif()
if(TSUBU_SANITIZE OR TSUBU_COVERAGE)
  add_compile_definitions(TSUBU_ASSERTIONS)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/(hosts|platform)/")
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" AND NOT TSUBU_BENCH)
  # The page uses none of these, and they are the slowest files to compile.
  list(FILTER core_sources EXCLUDE REGEX "/rules/tuned/")
endif()

# The list of files is a dependency too, so that removing a lesson rebuilds the table.
file(GLOB lessons CONFIGURE_DEPENDS lessons/*/*.txt)
file(CONFIGURE OUTPUT lesson_files.txt CONTENT "${lessons}")
add_custom_command(
  OUTPUT lesson_table.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/lessons -DOUTPUT=lesson_table.c
          -P ${PROJECT_SOURCE_DIR}/cmake/embed-lessons.cmake
  DEPENDS ${lessons} ${PROJECT_BINARY_DIR}/lesson_files.txt cmake/embed-lessons.cmake
  VERBATIM)

file(GLOB words CONFIGURE_DEPENDS words/*/*.json)
add_custom_command(
  OUTPUT phrase_table.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/words -DOUTPUT=phrase_table.c
          -P ${PROJECT_SOURCE_DIR}/cmake/embed-words.cmake
  DEPENDS ${words} cmake/embed-words.cmake
  VERBATIM)

add_library(tsubu_core STATIC ${core_sources} lesson_table.c phrase_table.c)
target_include_directories(tsubu_core PUBLIC include src)
target_compile_definitions(tsubu_core PRIVATE TSUBU_VERSION="${PROJECT_VERSION}")
target_link_libraries(tsubu_core PUBLIC m)
include(cmake/tuned.cmake)
add_tuned_levels(tsubu_core ${core_sources})
if(TSUBU_FUZZ)
  guide_fuzzer(${core_sources})
endif()
if(TSUBU_COVERAGE)
  include(cmake/coverage.cmake)
  count_branches(${core_sources})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  include(cmake/page-modules.cmake)
elseif(NOT is_top_level)
  include(cmake/library.cmake)
  return()
else()
  find_package(Threads REQUIRED)
  file(GLOB_RECURSE platform_sources CONFIGURE_DEPENDS src/platform/*.c)
  add_library(tsubu_platform STATIC ${platform_sources})
  find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
  find_library(JANSSON_LIBRARY jansson REQUIRED)
  target_include_directories(tsubu_platform SYSTEM PUBLIC ${JANSSON_INCLUDE_DIR})
  target_link_libraries(tsubu_platform PUBLIC tsubu_core ${JANSSON_LIBRARY})
  file(GLOB host_sources CONFIGURE_DEPENDS src/hosts/cli/*.c)
  add_library(tsubu_cli STATIC ${host_sources})
  target_link_libraries(tsubu_cli PUBLIC tsubu_platform Threads::Threads)
  include(cmake/terminal.cmake)
  include(cmake/server.cmake)
  add_executable(tsubu src/hosts/main.c)
  target_link_libraries(tsubu PRIVATE tsubu_cli tsubu_server tsubu_terminal)
  include(cmake/library.cmake)
  include(cmake/install.cmake)
endif()

if(TSUBU_BENCH)
  add_subdirectory(bench)
endif()

if(TSUBU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
