# Someone else's project, which outside/package.spec.ts builds against Tsubu: fetched from the
# repository at TSUBU_URL if that is given, and otherwise installed.
cmake_minimum_required(VERSION 3.19)
project(consumer LANGUAGES C)

if(TSUBU_URL)
  include(FetchContent)
  FetchContent_Declare(tsubu GIT_REPOSITORY ${TSUBU_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tsubu)
else()
  find_package(tsubu 0.1 REQUIRED)
endif()

find_package(Threads REQUIRED)
add_executable(threads threads.c)
target_link_libraries(threads PRIVATE tsubu::tsubu Threads::Threads)
add_executable(threads_static threads.c)
target_link_libraries(threads_static PRIVATE tsubu::static Threads::Threads)
