# Terminal play, which is part of the `tsubu` program and needs ncursesw.
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

file(GLOB_RECURSE terminal_sources CONFIGURE_DEPENDS src/hosts/terminal/*.c)
add_library(tsubu_terminal STATIC ${terminal_sources})
target_include_directories(tsubu_terminal PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tsubu_terminal PUBLIC tsubu_platform Threads::Threads ${CURSES_LIBRARIES})
