// The list of a game's past games, and deleting them.
#include "app/profile/deletion.h"
#include "app/profile/past_games.h"
#include "hosts/terminal/screens/match_words.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/screens/sheet.h"
#include "platform/words.h"

enum {
    MODE_COLUMNS = 15,
};

typedef enum {
    SCOPE_GAME,
    SCOPE_MODE_BUT_RECORDS,
    SCOPE_MODE,
    SCOPE_EVERYTHING,
    SCOPE_COUNT,
} Scope;

typedef struct {
    Terminal *terminal;
    const Game *game;
    PastGames games;
    int chosen;
    Words outcome; // of the last deletion or undo
} History;

static Words remark_on(Language language, const PastGame *game) {
    if (past_game_counts_in_part(game)) {
        return say_with(language, "history.counted", "score",
                        number_name(game->result.record).text);
    }
    const char *daily = past_game_counts_for_day(game) ? "daily.short" : "daily.closed_short";
    const char *key = game->day != NO_DAY ? daily : NULL;
    key = game->result.over ? key : "history.unfinished";
    return words_printf("%s", key != NULL ? say(language, key) : "");
}

static void write_past_game(const PastGame *game, bool is_chosen, Pen *pen) {
    Language language = pen->canvas->look.language;
    const Result *result = &game->result;
    const Variant *variant = &result->game->variants[result->variant];
    Words mode = say_variant(language, variant);
    Words label = words_printf("%s  %s%*s %s", local_time_name(game->played_at).text, mode.text,
                               max_int(MODE_COLUMNS - text_width(mode.text), 0), "",
                               remark_on(language, game).text);
    Name figure =
        variant->is_race ? record_name(variant, result->record) : number_name(result->score);
    Words best = words_printf("★ %s  ", say(language, "stat.best"));
    Words value = words_printf("%s%s", game->is_best ? best.text : "", figure.text);
    if (variant->is_versus) {
        value = say_match_score(language, result);
    }
    pen_choice(pen, label.text, value.text, is_chosen);
}

static void draw(const History *history) {
    Language language = history->terminal->language;
    const KeyHelp keys[] = {
        {"Enter", say(language, "replay")},
        {"D", say(language, "delete.open")},
        {"U", say(language, "delete.undo")},
    };
    int key_count = COUNT_OF(keys) - !deletion_can_be_undone(history->terminal->app);
    Pen pen = sheet_begin(history->terminal, history->game, "history", keys, key_count);
    canvas_text(pen.canvas, rect_line(pen.room, pen.room.height), ALIGN_CENTRE,
                history->outcome.text, in(PROSE));
    if (history->games.count == 0) {
        pen_choice(&pen, say(language, "terminal.no_history"), "", false);
        return;
    }
    int count = (int)history->games.count;
    for (int i = list_first_shown(history->chosen, count, pen.room.height);
         i < count && pen.room.height > 0; i++) {
        write_past_game(&history->games.list[i], i == history->chosen, &pen);
    }
}

static void list(History *history) {
    free(history->games.list);
    history->games = past_games_list(history->terminal->app);
    past_games_keep_mode(&history->games, history->game, -1);
}

static void watch(Terminal *terminal, const PastGame *game) {
    Recording recording;
    if (past_game_read(terminal->app, game, &recording)) {
        recording_screen(terminal, &recording);
    }
    recording_close(&recording);
}

// `game` may be null. Gives SCOPE_COUNT if the player leaves.
static Scope choose_scope(const History *history, const PastGame *game) {
    static const char *const KEYS[SCOPE_COUNT] = {"delete.game", "delete.mode_but_records",
                                                  "delete.mode", "delete.everything"};
    Terminal *terminal = history->terminal;
    Language language = terminal->language;
    int first = game != NULL ? SCOPE_GAME : SCOPE_EVERYTHING;
    int chosen = 0;
    for (Key key = NO_KEY; !key_leaves(key);) {
        KeyHelp confirm = {"Enter", say(language, "delete")};
        Pen pen = sheet_begin(terminal, history->game, "delete", &confirm, 1);
        Words mode = {""};
        if (game != NULL) {
            write_past_game(game, false, &pen);
            pen_take_line(&pen);
            mode = say_variant(language, &history->game->variants[game->result.variant]);
        }
        for (int scope = first; scope < SCOPE_COUNT; scope++) {
            pen_choice(&pen, say_with(language, KEYS[scope], "mode", mode.text).text, "",
                       scope == first + chosen);
        }
        pen_take_line(&pen);
        pen.room = rect_inset(pen.room, 1, 0);
        pen_write(&pen, say(language, "terminal.about_delete"), in(SOFT));
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        if (key == ENTER) {
            return (Scope)(first + chosen);
        }
        chosen = key_steps(key, chosen, SCOPE_COUNT - first);
    }
    return SCOPE_COUNT;
}

static void offer_deletion(History *history, const PastGame *game) {
    App *app = history->terminal->app;
    Scope scope = choose_scope(history, game);
    if (scope == SCOPE_COUNT) {
        return;
    }
    int count = 0;
    if (game == NULL || scope == SCOPE_EVERYTHING) {
        count = delete_everything(app);
    } else if (scope == SCOPE_GAME) {
        count = delete_past_game(app, game);
    } else {
        count = delete_mode_history(app, history->game, game->result.variant,
                                    scope == SCOPE_MODE_BUT_RECORDS);
    }
    history->outcome =
        say_with(history->terminal->language, "delete.done", "games", number_name(count).text);
    list(history);
}

void history_screen(Terminal *terminal, const Game *game) {
    History history = {.terminal = terminal, .game = game};
    list(&history);
    for (Key key = NO_KEY; !key_leaves(key);) {
        history.chosen = key_steps(key, history.chosen, (int)history.games.count);
        draw(&history);
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        bool has_games = history.games.count > 0;
        if (key == ENTER && has_games) {
            watch(terminal, &history.games.list[history.chosen]);
        } else if (key == 'd') {
            offer_deletion(&history, has_games ? &history.games.list[history.chosen] : NULL);
        } else if (key == 'u' && deletion_can_be_undone(terminal->app)) {
            history.outcome = sheet_undo_deletion(terminal);
            list(&history);
        }
    }
    free(history.games.list);
}
