# Writes the table of lessons as C: cmake -DFOLDER=lessons -DOUTPUT=table.c -P embed-lessons.cmake
cmake_minimum_required(VERSION 3.18)

# Every byte is escaped, so that the prose means the same to any compiler.
function(c_literal text variable)
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${variable} "\"${bytes}\"" PARENT_SCOPE)
endfunction()

file(GLOB paths RELATIVE "${FOLDER}" "${FOLDER}/*/*.txt")
set(lessons "")
set(files "")
foreach(path IN LISTS paths)
  if(NOT path MATCHES "^([a-z]+)/[0-9][0-9]-([a-z0-9-]+)\\.txt$")
    message(FATAL_ERROR "lessons/${path} is not named <game>/NN-slug.txt")
  endif()
  set(id "${CMAKE_MATCH_1}/${CMAKE_MATCH_2}")
  file(READ "${FOLDER}/${path}" whole)
  string(REGEX REPLACE "\n(title|text|hint)(-[a-z]+)?:[^\n]*" "" puzzle "\n${whole}")
  string(STRIP "${puzzle}" puzzle)
  c_literal("${whole}" whole)
  c_literal("${puzzle}\n" puzzle)
  string(APPEND lessons "    {\"${id}\", ${puzzle}},\n")
  string(APPEND files "    ${whole},\n")
endforeach()
file(WRITE "${OUTPUT}" "// Generated from the lesson files.
#include \"app/practice/lessons.h\"

const Lesson LESSONS[] = {
${lessons}};
const int LESSON_COUNT = COUNT_OF(LESSONS);

const char *const LESSON_FILES[] = {
${files}};
")
