#include "app/training/puzzle_controller.h"

#include "games/list.h"

#include <string.h>

enum {
    // Puzzles are a little below the rating, so that most are solved, and not all alike.
    EASING = 70,
    RATING_SPREAD = 120,
    FIRST_RUSH_RATING = 550,
    RUSH_RATING_STEP = 45,
    RUSH_SOLVED_MS = 250,
    RUSH_MISSED_MS = 800,
    // A longer gap between frames is time spent in another tab.
    LONGEST_TICK_MS = 1500,
};

const char *const PUZZLE_STATE_NAMES[PUZZLE_STATE_COUNT] = {
    [PUZZLE_MINING] = "mining",       [PUZZLE_RUSH_READY] = "ready", [PUZZLE_OPEN] = "open",
    [PUZZLE_WRONG] = "wrong",         [PUZZLE_SOLVED] = "solved",    [PUZZLE_SHOWN] = "shown",
    [PUZZLE_RUSH_OVER] = "rush_over", [PUZZLE_FAILED] = "failed",
};

static bool is_rush(const PuzzleController *puzzles) {
    return puzzles->request.mode == PUZZLES_RUSH;
}

static bool is_rated(const PuzzleController *puzzles) {
    return puzzles->request.mode == PUZZLES_RATED || puzzles->request.mode == PUZZLES_TODAY;
}

static PuzzleWish make_wish(const Controller *controller, int number) {
    const PuzzleController *puzzles = (const PuzzleController *)controller;
    const PuzzleRequest *request = &puzzles->request;
    int spread = (int)(controller->app->host->seed() % (2 * RATING_SPREAD + 1)) - RATING_SPREAD;
    PuzzleWish wish = {
        .seed = request->seed,
        .is_exact = request->has_seed && number == 0,
        .is_set_up = request->mode == PUZZLES_SET_UPS,
        .theme = request->theme,
    };
    if (request->mode == PUZZLES_TODAY) {
        wish.theme = plan_puzzle_theme(&puzzles->plan, puzzles->planned_before + number);
    }
    int rating = is_rush(puzzles) ? FIRST_RUSH_RATING + RUSH_RATING_STEP * number
                                  : rating_in_theme(&puzzles->rating, wish.theme) - EASING + spread;
    wish.rating = clamp_int(rating, LEAST_RATING, MOST_RATING);
    return wish;
}

static bool has_been_rated(App *app, const Game *game, int64_t id) {
    TrainingLog log = training_log_read(app);
    bool is_found = false;
    for (size_t i = 0; i < log.count; i++) {
        const TrainingEvent *event = &log.events[i];
        is_found |= event->kind == EVENT_PUZZLE && event->game == game && event->puzzle.id == id;
    }
    free(log.events);
    return is_found;
}

static void set_next(PuzzleController *puzzles) {
    const Game *game = puzzles->request.game;
    Controller *base = &puzzles->board.base;
    bool is_linked = puzzles->request.has_seed && puzzles->board.serial == 0;
    if (!puzzle_feed_take(&puzzles->feed, &puzzles->puzzle)) {
        puzzles->state = puzzles->feed.has_failed ? PUZZLE_FAILED : PUZZLE_MINING;
        return;
    }
    Puzzle puzzle = rated_puzzle_open(game, &puzzles->puzzle);
    puzzles->state =
        exercise_board_set(&puzzles->board, &puzzle, 0, false) ? PUZZLE_OPEN : PUZZLE_FAILED;
    puzzles->points[0] = (Waypoint){.position = puzzle.position};
    puzzles->began_at = base->now;
    puzzles->is_counted = false;
    puzzles->is_missed = false;
    puzzles->change = 0;
    puzzles->is_repeat =
        is_linked && has_been_rated(base->app, game, rated_puzzle_id(game, &puzzles->puzzle));
}

static void rate(PuzzleController *puzzles, bool is_solved) {
    const Game *game = puzzles->request.game;
    const RatedPuzzle *rated = &puzzles->puzzle;
    TrainingEvent event = {
        .kind = EVENT_PUZZLE,
        .game = game,
        .puzzle = {rated_puzzle_id(game, rated), rated->rating, is_solved,
                   puzzles->board.base.now - puzzles->began_at},
    };
    for (int theme = 0; theme < MAX_THEMES; theme++) {
        event.tags[theme] = themes_have(rated->themes, theme);
    }
    training_log_add(puzzles->board.base.app, &event);
    int before = rating_rounded(&puzzles->rating);
    rating_add(&puzzles->rating, &event);
    puzzles->change = rating_rounded(&puzzles->rating) - before;
    PlanStep *step = &puzzles->plan.steps[PLAN_PUZZLE_SET];
    step->done = min_int(step->done + 1, step->wanted);
}

static void count_result(PuzzleController *puzzles, bool is_solved) {
    if (puzzles->is_counted) {
        return;
    }
    puzzles->is_counted = true;
    puzzles->is_missed = !is_solved;
    puzzles->solved += is_solved;
    puzzles->missed += !is_solved;
    if (is_rated(puzzles) && !puzzles->is_repeat) {
        rate(puzzles, is_solved);
    }
}

// The keys may earn less of a spin than the listed move has, so the goal has the last word.
static void judge_move(PuzzleController *puzzles) {
    const Game *game = puzzles->request.game;
    const StudyStep *step = arena_step(&puzzles->board.arena);
    const Puzzle *now = &step->puzzle;
    int moves = now->position.moves;
    const Waypoint *before = &puzzles->points[moves - 1];
    Move listed = 0;
    bool is_on_way = moves < now->goal.move_limit &&
                     move_find_listed(game, &before->position, step->played.move, &listed);
    if (is_on_way) {
        waypoint_advance(game, &now->goal, before, listed, &puzzles->points[moves]);
        is_on_way = rated_puzzle_is_on_way(game, &puzzles->puzzle, &puzzles->points[moves]);
    }
    bool is_met = goal_is_met(game, &now->goal, &step->progress, &now->position);
    if (is_met || !is_on_way) {
        puzzles->state = is_met ? PUZZLE_SOLVED : PUZZLE_WRONG;
        count_result(puzzles, is_met);
        exercise_board_halt(&puzzles->board);
    }
}

static void end_rush(PuzzleController *puzzles) {
    puzzles->state = PUZZLE_RUSH_OVER;
    puzzles->moves_on_at = NEVER;
    puzzles->is_best_rush = puzzles->solved > puzzles->best_rush;
    puzzles->best_rush = max_int(puzzles->best_rush, puzzles->solved);
    exercise_board_halt(&puzzles->board);
    play_cue(controller_play(&puzzles->board.base), CUE_GAME_OVER, 0);
    TrainingEvent event = {
        .kind = EVENT_RUSH, .game = puzzles->request.game, .rush.solved = puzzles->solved};
    training_log_add(puzzles->board.base.app, &event);
}

// The clock runs only while there is a puzzle to solve.
static void run_rush(PuzzleController *puzzles) {
    Controller *base = &puzzles->board.base;
    bool is_decided = puzzles->state == PUZZLE_SOLVED || puzzles->state == PUZZLE_WRONG;
    if (is_decided && puzzles->moves_on_at == NEVER && exercise_board_is_at_rest(&puzzles->board)) {
        puzzles->moves_on_at = base->now + (puzzles->is_missed ? RUSH_MISSED_MS : RUSH_SOLVED_MS);
    }
    if (base->now >= puzzles->moves_on_at && puzzles->missed < RUSH_MISSES) {
        puzzles->moves_on_at = NEVER;
        set_next(puzzles);
    }
    if (base->now >= puzzles->moves_on_at ||
        (puzzles->state == PUZZLE_OPEN && puzzles->rush_left == 0)) {
        end_rush(puzzles);
    }
    controller_wake_at(base, puzzles->moves_on_at);
    if (puzzles->state == PUZZLE_OPEN) {
        controller_wake_at(base, base->now + (puzzles->rush_left - 1) % SECOND_MS + 1);
    }
}

static void update(Controller *controller) {
    PuzzleController *puzzles = (PuzzleController *)controller;
    if (is_rush(puzzles) && puzzles->state == PUZZLE_OPEN) {
        Millis passed = min_millis(controller->now - puzzles->ticked_at, LONGEST_TICK_MS);
        puzzles->rush_left = max_millis(puzzles->rush_left - passed, 0);
    }
    puzzles->ticked_at = controller->now;
    demonstration_update(&puzzles->demonstration);
    if (exercise_board_take_move(&puzzles->board) && puzzles->state == PUZZLE_OPEN) {
        judge_move(puzzles);
    }
    if (puzzles->state == PUZZLE_MINING) {
        set_next(puzzles);
    }
    if (is_rush(puzzles)) {
        run_rush(puzzles);
    }
    if (puzzles->state != PUZZLE_RUSH_OVER) {
        puzzle_feed_fill(&puzzles->feed);
    }
    exercise_board_play_sounds(&puzzles->board);
}

static void press(Controller *controller, Button button, Millis now) {
    PuzzleController *puzzles = (PuzzleController *)controller;
    if (puzzles->state == PUZZLE_OPEN) {
        arena_press(&puzzles->board.arena, button, now);
    }
}

static void close_puzzles(Controller *controller) {
    PuzzleController *puzzles = (PuzzleController *)controller;
    demonstration_stop(&puzzles->demonstration);
    puzzle_feed_close(&puzzles->feed);
    exercise_board_close(&puzzles->board);
}

static const ControllerKind KIND = {
    .advance = exercise_board_advance, .press = press, .update = update, .close = close_puzzles};

static void open_feed(PuzzleController *puzzles) {
    puzzles->feed =
        (PuzzleFeed){&puzzles->board.base, puzzles->request.game, .make_wish = make_wish};
    puzzles->state = is_rush(puzzles) ? PUZZLE_RUSH_READY : PUZZLE_MINING;
    puzzles->solved = 0;
    puzzles->missed = 0;
    puzzles->rush_left = RUSH_MS;
    puzzles->moves_on_at = NEVER;
}

static void read_log(PuzzleController *puzzles, App *app) {
    const Game *game = puzzles->request.game;
    TrainingLog log = training_log_read(app);
    Skill skill = skill_of(&log, game, LAST_DAY + 1);
    puzzles->rating = skill.rating;
    puzzles->best_rush = skill.best_rush;
    puzzles->plan = plan_today(app, &log, game);
    puzzles->planned_before = puzzles->plan.steps[PLAN_PUZZLE_SET].done;
    for (size_t i = 0; i < log.count; i++) {
        const TrainingEvent *event = &log.events[i];
        if (event->game == game && event->kind == EVENT_PUZZLE) {
            rota_add(&puzzles->feed.rota, event->puzzle.id, training_event_themes(event));
        }
    }
    free(log.events);
}

bool puzzle_controller_open(PuzzleController *puzzles, App *app, const PuzzleRequest *request,
                            Millis now) {
    memset(puzzles, 0, sizeof *puzzles);
    const Game *game = request->game;
    Puzzle empty = {.game = game, .position = game_start(game, games_syllabus(game)->variant, 1)};
    if (!exercise_board_open(&puzzles->board, &KIND, app, &empty, now)) {
        return false;
    }
    puzzles->request = *request;
    puzzles->demonstration.controller = &puzzles->board.base;
    puzzles->demonstration.arena = &puzzles->board.arena;
    open_feed(puzzles);
    read_log(puzzles, app);
    controller_update(&puzzles->board.base, now);
    return true;
}

bool puzzle_controller_offers_help(const PuzzleController *puzzles) {
    return !is_rush(puzzles) && puzzles->state >= PUZZLE_OPEN && puzzles->state <= PUZZLE_SHOWN;
}

bool puzzle_controller_is_revealed(const PuzzleController *puzzles) {
    return puzzles->state == PUZZLE_SOLVED || puzzles->state == PUZZLE_SHOWN;
}

const char *puzzle_controller_news(const PuzzleController *puzzles) {
    if (puzzles->state == PUZZLE_SOLVED && puzzles->is_missed) {
        return "solved_late";
    }
    bool is_best = puzzles->state == PUZZLE_RUSH_OVER && puzzles->is_best_rush;
    return is_best ? "best_rush" : PUZZLE_STATE_NAMES[puzzles->state];
}

const char *puzzle_controller_onward(const PuzzleController *puzzles) {
    static const char *const ONWARDS[PUZZLE_STATE_COUNT] = {
        [PUZZLE_RUSH_READY] = "start", [PUZZLE_WRONG] = "back",      [PUZZLE_SOLVED] = "next",
        [PUZZLE_SHOWN] = "next",       [PUZZLE_RUSH_OVER] = "again", [PUZZLE_FAILED] = "again",
    };
    bool goes_on_alone =
        is_rush(puzzles) && (puzzles->state == PUZZLE_SOLVED || puzzles->state == PUZZLE_WRONG);
    return goes_on_alone ? NULL : ONWARDS[puzzles->state];
}

bool puzzle_controller_wants_game(const PuzzleController *puzzles) {
    return is_rated(puzzles) && puzzles->feed.replay.length == 0;
}

static void go_back(PuzzleController *puzzles, void (*go)(Arena *arena, Millis now), Millis now) {
    if (puzzle_controller_offers_help(puzzles)) {
        // The moves of a solution that was shown have left no points to judge by.
        (puzzles->state == PUZZLE_SHOWN ? arena_reset : go)(&puzzles->board.arena, now);
        puzzles->board.session.view.shows_move = false;
        puzzles->state = PUZZLE_OPEN;
    }
    controller_update(&puzzles->board.base, now);
}

void puzzle_controller_reset(PuzzleController *puzzles, Millis now) {
    go_back(puzzles, arena_reset, now);
}

void puzzle_controller_undo(PuzzleController *puzzles, Millis now) {
    go_back(puzzles, arena_undo, now);
}

void puzzle_controller_proceed(PuzzleController *puzzles, Millis now) {
    controller_update(&puzzles->board.base, now);
    if (puzzles->state == PUZZLE_WRONG) {
        puzzle_controller_undo(puzzles, now);
        return;
    }
    // The feed goes on from where it failed, so that no puzzle comes again.
    puzzles->feed.has_failed &= puzzles->state != PUZZLE_FAILED;
    if (puzzles->state == PUZZLE_RUSH_OVER) {
        puzzle_feed_close(&puzzles->feed);
        open_feed(puzzles);
        puzzles->state = PUZZLE_MINING;
    } else if (puzzle_controller_onward(puzzles) != NULL) {
        demonstration_stop(&puzzles->demonstration);
        puzzles->state = PUZZLE_MINING;
    }
    controller_update(&puzzles->board.base, now);
}

void puzzle_controller_give_up(PuzzleController *puzzles, Millis now) {
    if (puzzle_controller_offers_help(puzzles)) {
        const Plan *plan = &puzzles->puzzle.solution;
        Solution solution = {.result = SOLVE_SOLVED, .move_count = plan->line_length};
        memcpy(solution.moves, plan->line, sizeof plan->line);
        count_result(puzzles, false);
        puzzles->state = PUZZLE_SHOWN;
        demonstration_play(&puzzles->demonstration, 0, &solution, now);
    }
    controller_update(&puzzles->board.base, now);
}
