// Puzzles: rated, in a rush, or as set-ups.
#include "app/practice/arena_json.h"
#include "app/training/puzzle_controller.h"
#include "base/json.h"
#include "games/list.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"

// Without a game, it is that of the day's plan.
char *EXPORT(puzzles_open)(Page *page, const char *game, const char *mode, const char *theme,
                           const char *seed, double now) {
    PuzzleRequest request;
    Error error;
    game = game[0] != '\0' ? game : plan_choose_game(&page->app, span_of(theme))->name;
    if (!puzzle_request_read(game, mode, theme, seed, &request, &error)) {
        return reply_error(&error);
    }
    PuzzleController *puzzles = malloc(sizeof *puzzles);
    if (puzzles == NULL || !puzzle_controller_open(puzzles, &page->app, &request, (Millis)now)) {
        free(puzzles);
        return NULL;
    }
    Text reply = reply_opened(&puzzles->board.base);
    return reply_end(&reply);
}

// As arena_summary(), for puzzles or a trainer.
char *EXPORT(exercise_summary)(const ExerciseBoard *board) {
    Text reply = {0};
    arena_write_summary(&board->arena, &reply);
    return reply_text(&reply);
}

static void write_puzzle(const PuzzleController *puzzles, Text *out) {
    const Game *game = puzzles->request.game;
    const RatedPuzzle *rated = &puzzles->puzzle;
    if (puzzles->board.serial == 0) {
        json_put_null(out, "puzzle");
        return;
    }
    json_open_object(out, "puzzle");
    json_put_digits(out, "seed", rated->seed);
    json_put_number(out, "turn", rated->turn);
    json_put_bool(out, "is_repeat", puzzles->is_repeat);
    if (puzzle_controller_is_revealed(puzzles)) {
        json_put_number(out, "rating", rated->rating);
        themes_write_json(games_syllabus(game), rated->themes, "themes", out);
    }
    json_close_object(out);
}

char *EXPORT(puzzles_state)(const PuzzleController *puzzles) {
    const PuzzleRequest *request = &puzzles->request;
    const Syllabus *syllabus = games_syllabus(request->game);
    const PlanStep *planned = &puzzles->plan.steps[PLAN_PUZZLE_SET];
    Text reply = reply_begin();
    json_put_string(&reply, "mode", PUZZLE_MODE_NAMES[request->mode]);
    json_put_string(&reply, "theme",
                    request->theme != NO_THEME ? syllabus->themes[request->theme] : NULL);
    themes_write_json(syllabus, (1U << syllabus->theme_count) - 1, "all_themes", &reply);
    json_put_string(&reply, "state", PUZZLE_STATE_NAMES[puzzles->state]);
    json_put_string(&reply, "news", puzzle_controller_news(puzzles));
    json_put_string(&reply, "onward", puzzle_controller_onward(puzzles));
    json_put_number(&reply, "serial", puzzles->board.serial);
    json_put_bool(&reply, "offers_help", puzzle_controller_offers_help(puzzles));
    json_put_bool(&reply, "wants_game", puzzle_controller_wants_game(puzzles));
    json_put_number(&reply, "rating", rating_rounded(&puzzles->rating));
    json_put_bool(&reply, "provisional", rating_is_provisional(&puzzles->rating));
    json_put_number(&reply, "change", puzzles->change);
    json_put_number(&reply, "solved", puzzles->solved);
    json_put_number(&reply, "missed", puzzles->missed);
    json_put_number(&reply, "most_misses", RUSH_MISSES);
    json_put_number(&reply, "planned", planned->wanted);
    json_put_number(&reply, "planned_done", planned->done);
    json_put_number(&reply, "seconds_left", (puzzles->rush_left + SECOND_MS - 1) / SECOND_MS);
    json_put_number(&reply, "best_rush", puzzles->best_rush);
    write_puzzle(puzzles, &reply);
    return reply_end(&reply);
}

// By a name in its table.
void EXPORT(puzzles_command)(PuzzleController *puzzles, const char *command, double now) {
    static const struct {
        const char *name;
        void (*run)(PuzzleController *puzzles, Millis now);
    } COMMANDS[] = {
        {"proceed", puzzle_controller_proceed},
        {"undo", puzzle_controller_undo},
        {"restart", puzzle_controller_reset},
        {"hint", puzzle_controller_give_up},
    };
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (span_equals(span_of(command), COMMANDS[i].name)) {
            COMMANDS[i].run(puzzles, (Millis)now);
        }
    }
}

// As text: the puzzle at its start.
char *EXPORT(puzzles_text)(const PuzzleController *puzzles) {
    Text text = {0};
    puzzle_write(arena_start(&puzzles->board.arena), &text);
    return reply_text(&text);
}

// The id of a past game to mine, or an empty one. It reads the history's rows.
char *EXPORT(puzzles_choose_game)(const PuzzleController *puzzles) {
    PastGame game;
    Text id = {0};
    text_add(&id, puzzle_feed_choose_game(&puzzles->feed, &game) ? browser_past_game_id(&game).text
                                                                 : "");
    return reply_text(&id);
}

// It reads that game's replay.
void EXPORT(puzzles_add_game)(PuzzleController *puzzles, const char *id) {
    PastGame game;
    if (browser_find_past_game(puzzles->board.base.app, id, &game)) {
        puzzle_feed_add_game(&puzzles->feed, &game);
    }
}
