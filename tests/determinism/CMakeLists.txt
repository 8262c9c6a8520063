# The digest alone, for a compiler that has none of the program's libraries. outside/arm.spec.ts
# builds this for ARM.
cmake_minimum_required(VERSION 3.19)
project(determinism LANGUAGES C)

add_subdirectory(../.. tsubu EXCLUDE_FROM_ALL)
add_executable(determinism digest.c native.c)
target_include_directories(determinism PRIVATE ..)
target_compile_options(determinism PRIVATE -fno-strict-aliasing)
target_link_libraries(determinism PRIVATE tsubu_core -static)
