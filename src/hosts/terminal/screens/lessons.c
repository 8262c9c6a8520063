// The list of a game's lessons.
#include "app/practice/lessons.h"
#include "app/profile/profile.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/screens/sheet.h"
#include "platform/words.h"

enum {
    TITLE_COLUMNS = 42,
    LEAST_ABOUT_COLUMNS = 26,
    GAP = 2,
};

static void draw_lessons(Terminal *terminal, const Game *game, Course course, int chosen) {
    KeyHelp open = {"Enter", say(terminal->language, "terminal.open")};
    Pen list = sheet_begin(terminal, game, "lessons", &open, 1);
    Rect room = list.room;
    list.room.width = min_int(TITLE_COLUMNS, room.width - GAP - LEAST_ABOUT_COLUMNS);
    for (int i = list_first_shown(chosen, course.count, room.height); i < course.count; i++) {
        Words title = say_lesson(terminal->language, course.first + i, "title");
        bool is_done = profile_has_lesson(terminal->app, course.first + i);
        pen_choice(&list, words_printf("%2d  %s", i + 1, title.text).text, is_done ? "✓" : "",
                   i == chosen);
    }
    int indent = list.room.width + GAP;
    Pen about =
        pen_in(list.canvas, (Rect){room.x + indent, room.y, room.width - indent, room.height});
    pen_write(&about, say_lesson(terminal->language, course.first + chosen, "title").text,
              in_bold(PAPER));
    pen_skip(&about);
    pen_write(&about, say_lesson(terminal->language, course.first + chosen, "text").text, in(SOFT));
}

void lessons_screen(Terminal *terminal, const Game *game) {
    Course course = lessons_course(game);
    int chosen = profile_next_lesson(terminal->app, game) - course.first;
    for (Key key = NO_KEY; !key_leaves(key);) {
        draw_lessons(terminal, game, course, chosen);
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        chosen = key_steps(key, chosen, course.count);
        if (key == ENTER) {
            chosen = lesson_screen(terminal, course.first + chosen) - course.first;
        }
    }
}
