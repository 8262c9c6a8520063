// The list of a game's games in progress, beside the board of the one that is chosen.
#include "app/profile/deletion.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "hosts/terminal/screens/match_words.h"
#include "hosts/terminal/screens/screens.h"
#include "hosts/terminal/screens/sheet.h"
#include "platform/words.h"

enum {
    MOST_ROWS = 10,
};

typedef struct {
    Terminal *terminal;
    const Game *game;
    SaveList saves;
    bool has_parked;
    int chosen;
    Words outcome; // of the last deletion or undo
} Playing;

static void list(Playing *playing) {
    SaveList *saves = &playing->saves;
    free(saves->list);
    *saves = saves_in_progress(playing->terminal->app);
    saves_keep_game(saves, playing->game);
    playing->has_parked = false;
    for (size_t i = 0; i < saves->count; i++) {
        playing->has_parked |= saves->list[i].parked;
    }
}

// Null if there is none.
static const SaveInfo *chosen_save(const Playing *playing) {
    return playing->saves.count > 0 ? &playing->saves.list[playing->chosen] : NULL;
}

static void write_rows(const Playing *playing, Pen *pen) {
    Language language = playing->terminal->language;
    int count = (int)playing->saves.count;
    int room = min_int(pen->room.height, MOST_ROWS);
    int first = list_first_shown(playing->chosen, count, room);
    for (int i = first; i < min_int(first + room, count); i++) {
        const SaveInfo *save = &playing->saves.list[i];
        int variant = save->request.setup.start.variant;
        Words mode = say_variant(language, &playing->game->variants[variant]);
        if (save->request.day != NO_DAY) {
            mode = words_printf("%s %s", say(language, "daily.short"),
                                day_name(save->request.day).text);
        }
        int64_t best = profile_best(playing->terminal->app, playing->game, variant);
        bool is_best = best != 0 && save->record == best;
        Words score = words_printf("%s%s", is_best ? "★ " : "", number_name(save->score).text);
        if (save_is_match(save)) {
            Result result = save_result(save);
            score = say_match_score(language, &result);
        }
        pen_choice(pen, mode.text, score.text, i == playing->chosen);
    }
}

static void write_keys(const Playing *playing, Pen *pen) {
    Language language = playing->terminal->language;
    KeyHelp keys[5] = {{"Enter", say(language, "resume")}, {"D", say(language, "delete")}};
    int count = playing->saves.count > 0 ? 2 : 0;
    if (deletion_can_be_undone(playing->terminal->app)) {
        keys[count++] = (KeyHelp){"U", say(language, "delete.undo")};
    }
    if (playing->has_parked) {
        keys[count++] = (KeyHelp){"G", say(language, "terminal.give_up")};
    }
    keys[count++] = (KeyHelp){"Esc", say(language, "back")};
    pen_keys(pen, keys, count);
}

static void draw(const Playing *playing) {
    Terminal *terminal = playing->terminal;
    Language language = terminal->language;
    const SaveInfo *save = chosen_save(playing);
    SavedGame shown;
    Words when = {""};
    if (save != NULL && saved_game_peek(terminal->app, save, &shown)) {
        play_skip_effects(&shown.session.run.play);
        when = words_printf("%d/%d · %s", playing->chosen + 1, (int)playing->saves.count,
                            local_time_name(save->updated_at).text);
    } else {
        GameRequest blank = game_request_mode(playing->game, 0);
        saved_game_begin(terminal->app, &blank, 0, &shown);
    }
    Words title = words_printf("%s · %s", say_named(language, "game", playing->game->name),
                               say(language, "playing"));
    if (shown.session.earned != 0) {
        Words earned =
            say_with(language, "history.counted", "score", number_name(shown.session.earned).text);
        when = words_printf("%s · %s", when.text, earned.text);
    }
    StageLabels labels = {title.text, when.text, .shows_clock = true, .faded = save == NULL};
    Stage stage = terminal_draw_stage(terminal, &shown.session, &labels);
    saved_game_free(&shown);
    if (save != NULL) {
        write_rows(playing, &stage.notes);
    } else {
        pen_write(&stage.notes, say(language, "playing.none"), in(PROSE));
    }
    Pen *next = stage_next_panel(&stage);
    pen_write(next, playing->outcome.text, in(PROSE));
    write_keys(playing, next);
}

// False, with the reason given, if it cannot be played from here.
static bool take_up(Playing *playing, const SaveInfo *save) {
    if (!save_is_match(save)) {
        game_screen(playing->terminal, &save->request, (GameChoice){.save = save->id.text});
        return true;
    }
    Result result = save_result(save);
    int level = result_match_score(&result).level;
    if (level == 0) {
        playing->outcome =
            words_printf("%s", say(playing->terminal->language, "terminal.no_rival"));
        return false;
    }
    Contestant rival = contestant_new(playing->game, CONTESTANT_RIVAL, level);
    MatchRequest request = match_request_new(playing->game, rival, USUAL_WINS);
    match_screen(playing->terminal, &request, save->id.text, NULL);
    return true;
}

void playing_screen(Terminal *terminal, const Game *game) {
    Playing playing = {.terminal = terminal, .game = game};
    list(&playing);
    for (Key key = NO_KEY; !key_leaves(key);) {
        playing.chosen = key_steps(key, playing.chosen, (int)playing.saves.count);
        draw(&playing);
        key = keys_in_menu(terminal_wait(terminal, NEVER));
        const SaveInfo *save = chosen_save(&playing);
        if (key == ENTER && save != NULL && take_up(&playing, save)) {
            break;
        }
        if (key == 'd' && save != NULL) {
            Name count = number_name(delete_save(terminal->app, save));
            playing.outcome = say_with(terminal->language, "delete.done", "games", count.text);
        } else if (key == 'u' && deletion_can_be_undone(terminal->app)) {
            playing.outcome = sheet_undo_deletion(terminal);
        } else if (key == 'g') {
            saves_give_up_parked(terminal->app, game);
        } else {
            continue;
        }
        list(&playing);
    }
    free(playing.saves.list);
}
