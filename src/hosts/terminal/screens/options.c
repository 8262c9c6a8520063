// A game's settings: the countdown and the like, the preset of keys, and each action's keys.
#include "hosts/terminal/bindings.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/settings.h"

enum {
    COLUMNS = 58,
    FOOT_LINES = 2,
    LONG_RANGE = 200, // of milliseconds, which goes in long steps
    LONG_STEP = 5,
};

typedef enum {
    ROW_AMOUNT,
    ROW_PRESET,
    ROW_ACTION,
    ROW_RESET,
} RowKind;

typedef struct {
    RowKind kind;
    int index; // of an amount, or an Action
} Row;

typedef struct {
    Terminal *terminal;
    Amounts amounts;
    Bindings bindings;
    Row rows[PREFERENCE_COUNT + HANDLING_COUNT + ACTION_COUNT + 2];
    int count;
    int chosen;
    bool awaits_key;
} Options;

static void list_rows(Options *options) {
    for (int i = 0; i < options->amounts.count; i++) {
        options->rows[options->count++] = (Row){ROW_AMOUNT, i};
    }
    options->rows[options->count++] = (Row){ROW_PRESET, 0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (game_has_action(options->bindings.game, action)) {
            options->rows[options->count++] = (Row){ROW_ACTION, action};
        }
    }
    options->rows[options->count++] = (Row){ROW_RESET, 0};
}

static Words say_amount(const Options *options, const Amount *amount) {
    Language language = options->terminal->language;
    int value = amount_read(options->terminal->app, amount);
    if (amount->maximum == 1) {
        return words_printf("‹ %s ›", say(language, value ? "terminal.on" : "terminal.off"));
    }
    return words_printf("‹ %d %s ›", value, amount->is_handling ? "ms" : "s");
}

static Words say_keys(const Options *options, Action action, Look look) {
    const Key *keys = options->bindings.keys[action];
    if (keys[0] == NO_KEY) {
        return words_printf("%s", say(look.language, "no_key"));
    }
    Words names = words_printf("%s", key_legend(keys[0], look.plain).text);
    for (int i = 1; i < KEYS_AN_ACTION && keys[i] != NO_KEY; i++) {
        names = words_printf("%s  %s", names.text, key_legend(keys[i], look.plain).text);
    }
    return names;
}

static void write_row(const Options *options, int index, Pen *pen) {
    Language language = options->terminal->language;
    Row row = options->rows[index];
    const char *label = say(language, "terminal.reset_keys");
    Words value = {""};
    if (row.kind == ROW_AMOUNT) {
        label = say_named(language, "setting", options->amounts.list[row.index].name);
        value = say_amount(options, &options->amounts.list[row.index]);
    } else if (row.kind == ROW_PRESET) {
        label = say(language, "terminal.preset");
        value = words_printf(
            "‹ %s ›", options->bindings.uses_hjkl ? "hjkl" : say(language, "terminal.arrows"));
    } else if (row.kind == ROW_ACTION) {
        label = action_label(language, options->bindings.game, row.index);
        value = say_keys(options, row.index, pen->canvas->look);
    }
    pen_choice(pen, label, value.text, index == options->chosen);
}

static void write_keys(const Options *options, Canvas *canvas, Rect line) {
    Language language = options->terminal->language;
    RowKind kind = options->rows[options->chosen].kind;
    if (options->awaits_key) {
        canvas_text(canvas, line, ALIGN_CENTRE, say(language, "terminal.press_key"),
                    in_bold(ACCENT));
        return;
    }
    KeyHelp keys[4] = {{"↑ ↓", say(language, "terminal.choose")}};
    int count = 1;
    if (kind == ROW_ACTION) {
        keys[count++] = (KeyHelp){"Enter", say(language, "terminal.add_key")};
        keys[count++] = (KeyHelp){"D", say(language, "terminal.clear_keys")};
    } else if (kind == ROW_RESET) {
        keys[count++] = (KeyHelp){"Enter", say(language, "reset")};
    } else {
        keys[count++] = (KeyHelp){"← →", say(language, "terminal.change")};
    }
    keys[count++] = (KeyHelp){"Esc", say(language, "back")};
    keys_line(canvas, line, keys, count);
}

static void draw(const Options *options) {
    Language language = options->terminal->language;
    Canvas *canvas = terminal_begin_frame(options->terminal);
    int lines = min_int(options->count + 2 + FOOT_LINES, canvas->size.height);
    Rect all = rect_centred(canvas_area(canvas), (Size){COLUMNS, lines});
    Rect card = {all.x, all.y, all.width, all.height - FOOT_LINES};
    Words title =
        words_printf(" %s · %s ", say_named(language, "game", options->bindings.game->name),
                     say(language, "settings"));
    canvas_card(canvas, card, FRAME);
    canvas_text(canvas, card, ALIGN_CENTRE, title.text, in_bold(ACCENT));
    Pen pen = pen_in(canvas, rect_inset(card, 1, 1));
    int first = list_first_shown(options->chosen, options->count, pen.room.height);
    for (int i = first; i < options->count && pen.room.height > 0; i++) {
        write_row(options, i, &pen);
    }
    write_keys(options, canvas, rect_line(all, all.height - 1));
}

static void change_amount(App *app, const Amount *amount, int direction) {
    int before = amount_read(app, amount);
    int step = amount->maximum >= LONG_RANGE ? LONG_STEP : 1;
    int value = amount->maximum == 1 ? !before : before + direction * step;
    amount_write(app, amount, clamp_int(value, 0, amount->maximum));
}

static void answer(Options *options, Key key) {
    App *app = options->terminal->app;
    Row row = options->rows[options->chosen];
    int direction = (key == ARROW_RIGHT) - (key == ARROW_LEFT);
    if (row.kind == ROW_AMOUNT && direction != 0) {
        change_amount(app, &options->amounts.list[row.index], direction);
    } else if (row.kind == ROW_PRESET && direction != 0) {
        bindings_use_hjkl(app, &options->bindings, !options->bindings.uses_hjkl);
    } else if (row.kind == ROW_ACTION && key == 'd') {
        bindings_clear(app, &options->bindings, row.index);
    } else if (row.kind == ROW_RESET && key == ENTER) {
        bindings_reset(app, &options->bindings);
    }
    options->awaits_key = row.kind == ROW_ACTION && key == ENTER;
    options->chosen = key_steps(key, options->chosen, options->count);
}

void options_screen(Terminal *terminal, const Game *game) {
    Options options = {
        .terminal = terminal,
        .amounts = amounts_of(game, tty_reports_releases(terminal->tty)),
        .bindings = bindings_load(terminal->app, game),
    };
    list_rows(&options);
    for (;;) {
        draw(&options);
        Key key = terminal_wait(terminal, NEVER);
        if (options.awaits_key && key_is_bindable(key)) {
            bindings_add(terminal->app, &options.bindings, options.rows[options.chosen].index, key);
            options.awaits_key = false;
        } else if (options.awaits_key && key != QUIT) {
            options.awaits_key = key != ESCAPE;
        } else if (key_leaves(key)) {
            return;
        } else {
            answer(&options, keys_in_menu(key));
        }
    }
}
