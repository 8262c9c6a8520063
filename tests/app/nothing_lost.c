// The rule itself: after any sequence of a player's acts, and whichever write fails or is the last,
// every game that was played can be continued or replayed, once.
#include "app/profile/lineage.h"
#include "app/profile/past_games.h"
#include "app/profile/profile.h"
#include "app/profile/saves.h"
#include "app/profile/unsaved_games.h"
#include "app/support/faults.h"
#include "app/support/player.h"
#include "base/random.h"
#include "sim/records.h"

enum {
    TABS = 2,
    MOST_GAMES = 64,
    MOST_EXPORTS = 8,
};

typedef struct {
    PastGame row;
    Lineage lineage;
} Line;

typedef struct {
    Line list[MOST_GAMES];
    int count;
} Lines;

typedef struct {
    Random random;
    Tab *tabs[TABS];
    GameController *games[TABS]; // null while a tab has none open
    Text exports[MOST_EXPORTS];
    int export_count;
    const Text *moving; // the export that a new device has yet to take in full
    Lines played;       // each as far as it has gone
} Story;

static Line line_of(const Session *session, PastGame row) {
    Line line = {.row = row};
    assert_true(lineage_of(session, &line.lineage));
    return line;
}

static bool leads_to(const Line *earlier, const Line *later) {
    return earlier->row.began_at == later->row.began_at &&
           lineage_leads_to(&earlier->lineage, &later->lineage);
}

static void add_line(Lines *lines, Line line) {
    assert_in_range(lines->count, 0, MOST_GAMES - 1);
    lines->list[lines->count++] = line;
}

static void free_lines(Lines *lines) {
    for (int i = 0; i < lines->count; i++) {
        free(lines->list[i].lineage.moves);
    }
}

// What was played after the store had died was never said to be saved.
static void note_played(Story *story, const GameController *game) {
    const SavedGame *saved = &game->current.saved;
    if (game->is_watched || saved_game_moves(saved) == 0 || faults_is_dead()) {
        return;
    }
    Line line = line_of(&saved->session, saved_game_row(saved));
    for (Line *known = story->played.list; known < story->played.list + story->played.count;
         known++) {
        if (leads_to(&line, known)) {
            free(line.lineage.moves);
            return;
        }
        if (leads_to(known, &line)) {
            free(known->lineage.moves);
            *known = line;
            return;
        }
    }
    add_line(&story->played, line);
}

static int choose(Story *story, int count) {
    return random_below(&story->random, count);
}

static void leave(Story *story, int which) {
    if (story->games[which] != NULL) {
        player_leave(story->games[which]);
        story->games[which] = NULL;
    }
}

static GameRequest any_request(Story *story) {
    const Game *game = request_of(choose(story, 2) == 0 ? "blocks" : "cube").setup.game;
    GameRequest request = game_request_mode(game, choose(story, 2));
    return choose(story, 4) == 0 ? game_request_daily(game, app_today(&tab->app)) : request;
}

static void open_any(Story *story, int which) {
    leave(story, which);
    SaveList saves = saves_in_progress(&tab->app);
    GameRequest request = any_request(story);
    GameChoice choice = {.is_new = choose(story, 4) == 0};
    if (saves.count > 0 && choose(story, 2) == 0) {
        const SaveInfo *save = &saves.list[choose(story, (int)saves.count)];
        request = save->request;
        choice = (GameChoice){.save = save->id.text};
    }
    story->games[which] = player_choose(tab, request, choice);
    free(saves.list);
}

static void watch(Story *story, int which) {
    leave(story, which);
    GameRequest request = any_request(story);
    story->games[which] = malloc(sizeof(GameController));
    game_controller_watch(story->games[which], &tab->app, &request, now);
}

// The tabs steer opposite ways, so that a fork is a true one from its first move.
static void play(Story *story, int which, int moves) {
    if (story->games[which] == NULL) {
        open_any(story, which);
    }
    GameController *game = story->games[which];
    game_controller_proceed(game, now);
    player_wait(&game->base, 100);
    player_tap(&game->base, which == 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    player_move(game, moves);
    // A game with a clock is usually paused when its tab is left.
    if (choose(story, 3) > 0) {
        controller_pause(&game->base, now);
    }
    tab_settle(tab);
    note_played(story, game);
}

static const Text *export_now(Story *story) {
    Text *file = &story->exports[story->export_count++ % MOST_EXPORTS];
    text_free(file);
    *file = player_export();
    return file;
}

static void open_second_tab(Story *story) {
    story->tabs[0] = tab;
    story->tabs[1] = tab_open();
}

// As each program does before it ends.
static void leave_everything(Story *story) {
    for (int which = 0; which < TABS; which++) {
        leave(story, which);
        unsaved_games_retry(&story->tabs[which]->app);
        file_store_retry(&story->tabs[which]->files);
        tab_settle(story->tabs[which]);
    }
}

static void move_to_another_device(Story *story) {
    leave_everything(story);
    leave_everything(story);
    const Text *file = export_now(story);
    if (!faults_is_dead()) {
        device_replace();
        open_second_tab(story);
        ImportCounts counts;
        // A player who is told that an import has stopped runs it again.
        bool is_whole = false;
        for (int tries = 0; tries < 2 && !is_whole; tries++) {
            is_whole = player_try_import(file, &counts);
        }
        story->moving = is_whole && !faults_is_dead() ? NULL : file;
    }
}

static void import_any(Story *story) {
    int count = min_int(story->export_count, MOST_EXPORTS);
    ImportCounts counts;
    if (count > 0) {
        player_try_import(&story->exports[choose(story, count)], &counts);
    }
}

static void act(Story *story) {
    int which = choose(story, TABS);
    tab = story->tabs[which];
    GameController *game = story->games[which];
    int act = choose(story, 20);
    if (act < 7) {
        play(story, which, act == 0 ? 25 : 2);
    } else if (act < 10) {
        open_any(story, which);
    } else if (act < 12 && game != NULL) {
        game_controller_restart(game, now);
    } else if (act == 12 && game != NULL) {
        game_controller_take_back(game, now);
    } else if (act == 13) {
        watch(story, which);
    } else if (act == 14) {
        today += DAY_MS;
    } else if (act < 17) {
        export_now(story);
    } else if (act < 19) {
        import_any(story);
    } else {
        move_to_another_device(story);
    }
    tab_settle(tab);
    now += 10;
}

static Lines stored_lines(void) {
    Lines stored = {0};
    PastGames past = past_games_list(&tab->app);
    for (size_t i = 0; i < past.count; i++) {
        Recording recording;
        assert_true(past_game_read(&tab->app, &past.list[i], &recording));
        add_line(&stored, line_of(&recording.session, past.list[i]));
        recording_close(&recording);
    }
    SaveList saves = saves_in_progress(&tab->app);
    for (size_t i = 0; i < saves.count; i++) {
        SavedGame game;
        assert_true(saved_game_peek(&tab->app, &saves.list[i], &game));
        add_line(&stored, line_of(&game.session, saved_game_row(&game)));
        saved_game_free(&game);
    }
    free(past.list);
    free(saves.list);
    return stored;
}

static int count_continuations(const Line *line, const Lines *among) {
    int count = 0;
    for (int i = 0; i < among->count; i++) {
        count += leads_to(line, &among->list[i]);
    }
    return count;
}

// Checks the best and the daily result that a game may have set.
static void check_records_have_games(const PastGame *game, const Lines *stored) {
    const Result *result = &game->result;
    const Variant *variant = &result->game->variants[result->variant];
    int64_t best = NO_RECORD;
    int64_t daily = NO_RECORD;
    for (const Line *line = stored->list; line < stored->list + stored->count; line++) {
        const PastGame *row = &line->row;
        if (row->result.game == result->game && row->result.variant == result->variant) {
            best = record_better(variant, best, row->result.record);
            bool counts = row->day == game->day && past_game_counts_for_day(row);
            daily = counts ? record_better(variant, daily, row->result.record) : daily;
        }
    }
    int64_t stored_best = profile_best(&tab->app, result->game, result->variant);
    assert_int_equal(record_better(variant, best, stored_best), best);
    if (game->day != NO_DAY) {
        assert_true(profile_daily_result(&tab->app, result->game, game->day) <= daily);
    }
}

static void check(const Story *story) {
    Lines stored = stored_lines();
    for (int i = 0; i < story->played.count; i++) {
        assert_true(count_continuations(&story->played.list[i], &stored) > 0);
    }
    for (int i = 0; i < stored.count; i++) {
        assert_int_equal(count_continuations(&stored.list[i], &stored), 1);
        check_records_have_games(&stored.list[i].row, &stored);
    }
    // The act in which the store died may have begun one more.
    assert_in_range(stored.count, story->played.count, story->played.count + 1);
    assert_no_notice();
    free_lines(&stored);
}

// Returns whether the fault came before the story's end.
static bool tell(uint64_t seed, int acts, StoreFault fault, int write) {
    device_teardown(NULL);
    device_setup(NULL);
    Story story = {.random = random_new(seed, 0)};
    open_second_tab(&story);
    faults_plan(fault, write);
    for (int i = 0; i < acts && !faults_is_dead(); i++) {
        act(&story);
    }
    leave_everything(&story);
    bool has_struck = faults_has_struck();
    // What failed just then is tried once more, as when a tab is hidden and then closed.
    leave_everything(&story);
    device_restart();
    if (story.moving != NULL) {
        player_import(story.moving);
    }
    check(&story);
    free_lines(&story.played);
    for (int i = 0; i < MOST_EXPORTS; i++) {
        text_free(&story.exports[i]);
    }
    return has_struck;
}

static int seeds(int usual) {
    const char *asked = getenv("SEEDS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : usual;
}

TEST(no_sequence_of_acts_loses_or_doubles_a_game) {
    for (int seed = 1; seed <= seeds(12); seed++) {
        tell((uint64_t)seed, 60, STORE_FAILS, 0);
    }
}

static void tell_with_each_write(StoreFault fault) {
    for (int seed = 1; seed <= seeds(1); seed++) {
        int write = 1;
        while (tell((uint64_t)seed, 24, fault, write)) {
            write++;
        }
        assert_true(write > 1);
    }
}

TEST(nor_does_any_one_write_that_fails) {
    tell_with_each_write(STORE_FAILS);
}

TEST(nor_does_a_crash_at_any_write) {
    tell_with_each_write(STORE_DIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(no_sequence_of_acts_loses_or_doubles_a_game),
        device_test(nor_does_any_one_write_that_fails),
        device_test(nor_does_a_crash_at_any_write),
    };
    return run_in_both(tests);
}
