# Writes the table of lessons as C: cmake -DFOLDER=lessons -DOUTPUT=table.c -P embed-lessons.cmake
file(GLOB paths RELATIVE "${FOLDER}" "${FOLDER}/*/*.txt")
set(rows "")
foreach(path IN LISTS paths)
  if(NOT path MATCHES "^([a-z]+)/[0-9][0-9]-([a-z0-9-]+)\\.txt$")
    message(FATAL_ERROR "lessons/${path} is not named <game>/NN-slug.txt")
  endif()
  set(id "${CMAKE_MATCH_1}/${CMAKE_MATCH_2}")
  # Every byte is escaped, so that the prose means the same to any compiler.
  file(READ "${FOLDER}/${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "    {\"${id}\", \"${bytes}\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "// Generated from the lesson files.
#include \"app/lessons.h\"

const Lesson LESSONS[] = {
${rows}};
const int LESSON_COUNT = COUNT_OF(LESSONS);
")
