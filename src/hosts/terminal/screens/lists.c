// The screens that are lists: a game's lessons, and its past games.
#include "app/practice/lessons.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/screens/screens.h"
#include "platform/words.h"

#include <time.h>

enum {
    SHEET_COLUMNS = 76,
    SHEET_LINES = 34,
    TITLE_COLUMNS = 42,
    MODE_COLUMNS = 19,
    GAP = 2,
};

// Draws the heading and the keys, and gives the room between them.
static Pen begin_sheet(Terminal *terminal, const Game *game, const char *title,
                       const char *action) {
    Language language = terminal->language;
    Canvas *canvas = terminal_begin_frame(terminal);
    Size size = {SHEET_COLUMNS, min_int(canvas->size.height, SHEET_LINES)};
    Rect sheet = rect_centred(canvas_area(canvas), size);
    Words heading =
        words_printf(" %s · %s", say_named(language, "game", game->name), say(language, title));
    canvas_text(canvas, sheet, ALIGN_LEFT, heading.text, in_bold(ACCENT));
    canvas_fill(canvas, rect_line(sheet, 1), U'─', in(FRAME));
    const KeyHelp keys[] = {
        {"↑ ↓", say(language, "terminal.choose")},
        {"Enter", say(language, action)},
        {"Esc", say(language, "back")},
    };
    keys_line(canvas, rect_line(sheet, sheet.height - 1), keys, COUNT_OF(keys));
    return pen_in(canvas, rect_inset(sheet, 0, 2));
}

static void draw_lessons(Terminal *terminal, const Game *game, Course course, int chosen) {
    Pen list = begin_sheet(terminal, game, "lessons", "terminal.open");
    Rect room = list.room;
    list.room.width = TITLE_COLUMNS;
    for (int i = list_first_shown(chosen, course.count, room.height); i < course.count; i++) {
        Words title = say_lesson(terminal->language, course.first + i, "title");
        bool is_done = profile_has_lesson(terminal->app, course.first + i);
        pen_choice(&list, words_printf("%2d  %s", i + 1, title.text).text, is_done ? "✓" : "",
                   i == chosen);
    }
    int indent = TITLE_COLUMNS + GAP;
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

static Name local_time_name(Millis date) {
    time_t seconds = (time_t)(date / 1000);
    struct tm local;
    Name name = {""};
    if (localtime_r(&seconds, &local) != NULL) {
        strftime(name.text, sizeof name.text, "%Y-%m-%d %H:%M", &local);
    }
    return name;
}

static void write_past_game(const PastGame *game, bool is_chosen, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Result *result = &game->result;
    const Variant *variant = &result->game->variants[result->variant];
    Words mode = say_variant(language, variant);
    const char *remark = game->day != NO_DAY ? say(language, "daily.short") : "";
    Words label = words_printf("%s   %s%*s%s", local_time_name(game->played_at).text, mode.text,
                               MODE_COLUMNS - text_width(mode.text), "",
                               result->over ? remark : say(language, "history.unfinished"));
    Name figure =
        variant->is_race ? record_name(variant, result->record) : number_name(result->score);
    Words best = words_printf("★ %s  ", say(language, "stat.best"));
    Words value = words_printf("%s%s", game->is_best ? best.text : "", figure.text);
    pen_choice(pen, label.text, value.text, is_chosen);
}

static PastGames list_games_of(App *app, const Game *game) {
    PastGames history = past_games_list(app);
    size_t count = 0;
    for (size_t i = 0; i < history.count; i++) {
        if (history.list[i].result.game == game) {
            history.list[count++] = history.list[i];
        }
    }
    history.count = count;
    return history;
}

static void watch(Terminal *terminal, const PastGame *game) {
    Session session;
    if (past_game_read(terminal->app, game, &session)) {
        replay_screen(terminal, &session);
    }
    session_close(&session);
}

void history_screen(Terminal *terminal, const Game *game) {
    PastGames history = list_games_of(terminal->app, game);
    int count = (int)history.count;
    int chosen = 0;
    for (Key key = NO_KEY; !key_leaves(key);) {
        Pen pen = begin_sheet(terminal, game, "history", "replay");
        int first = list_first_shown(chosen, count, pen.room.height);
        for (int i = first; i < count && pen.room.height > 0; i++) {
            write_past_game(&history.list[i], i == chosen, &pen);
        }
        if (count == 0) {
            pen_choice(&pen, say(terminal->language, "terminal.no_history"), "", false);
        }
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        chosen = key_steps(key, chosen, count);
        if (key == ENTER && count > 0) {
            watch(terminal, &history.list[chosen]);
        }
    }
    free(history.list);
}
