#include "hosts/terminal/screens/sheet.h"

#include "app/profile/deletion.h"

#include <string.h>
#include <time.h>

enum {
    SHEET_COLUMNS = 76,
    SHEET_LINES = 34,
    MOST_KEYS = 6,
};

Pen sheet_begin(Terminal *terminal, const Game *game, const char *title, const KeyHelp *own,
                int own_count) {
    ASSERT(own_count + 2 <= MOST_KEYS);
    Language language = terminal->language;
    Canvas *canvas = terminal_begin_frame(terminal);
    Size size = {min_int(canvas->size.width, SHEET_COLUMNS),
                 min_int(canvas->size.height, SHEET_LINES)};
    Rect sheet = rect_centred(canvas_area(canvas), size);
    Words heading =
        words_printf(" %s · %s", say_named(language, "game", game->name), say(language, title));
    canvas_text(canvas, sheet, ALIGN_LEFT, heading.text, in_bold(ACCENT));
    canvas_fill(canvas, rect_line(sheet, 1), U'─', in(FRAME));
    KeyHelp keys[MOST_KEYS] = {{"↑ ↓", say(language, "terminal.choose")}};
    memcpy(keys + 1, own, (size_t)own_count * sizeof *own);
    keys[own_count + 1] = (KeyHelp){"Esc", say(language, "back")};
    keys_line(canvas, rect_line(sheet, sheet.height - 1), keys, own_count + 2);
    return pen_in(canvas, rect_inset(sheet, 0, 2));
}

Words sheet_undo_deletion(Terminal *terminal) {
    const char *key = deletion_undo(terminal->app) ? "delete.undone" : "delete.not_undone";
    return words_printf("%s", say(terminal->language, key));
}

Name local_time_name(Millis date) {
    time_t seconds = (time_t)(date / 1000);
    struct tm local;
    Name name = {""};
    if (localtime_r(&seconds, &local) != NULL) {
        strftime(name.text, sizeof name.text, "%Y-%m-%d %H:%M", &local);
    }
    return name;
}
