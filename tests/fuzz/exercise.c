#include "fuzz/exercise.h"

#include "analysis/compare.h"
#include "analysis/solve.h"
#include "app/practice/arena.h"
#include "app/session_json.h"
#include "formats/links.h"
#include "formats/replay.h"
#include "formats/replay_tokens.h"

#include <string.h>

enum {
    EDGES = 24,
    LONGEST_GAP_MS = 900,
    ARENA_MOVES = 3,
    COMPARED_ROWS = 6,
    SOLVER_NODES = 500,
};

void exercise_look(const Session *session) {
    Scene scene;
    session_draw(session, &scene);
    assert(scene.count >= 0 && scene.count < MAX_SPRITES);
    Text text = {0};
    summary_write_status(session, &text);
    text_free(&text);
}

static void describe(const Session *session, Text *out) {
    const Position *position = &session->run.play.position;
    Position seen = arena_position_of(&session->run.play);
    position_write(session->setup.game, &seen, out);
    text_printf(out, "%d %lld %d", position->moves, (long long)position->score, position->over);
}

bool same_state(const Session *a, const Session *b) {
    Text first = {0};
    Text second = {0};
    describe(a, &first);
    describe(b, &second);
    bool same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

Millis exercise_play(Session *session, Millis now) {
    Random random = random_new(session->journal.count, STREAM_PLAYER);
    session_start(session, now);
    session_resume(session, now);
    for (int i = 0; i < EDGES; i++) {
        now += random_below(&random, LONGEST_GAP_MS);
        session_press(session, (Button)random_below(&random, BUTTON_COUNT), now);
        session_release(session, (Button)random_below(&random, BUTTON_COUNT), now);
        if (i % 4 == 0) {
            exercise_look(session);
        }
    }
    session_undo(session);
    return now;
}

void exercise_replay(const Session *session) {
    Text text = {0};
    Millis clock = run_clock(&session->run);
    replay_write(session, clock, &text);
    Session again;
    Refusal refusal;
    bool verifies = replay_read(text_string(&text), text.length, &again, &refusal);
    assert(verifies ? same_state(session, &again) : clock > LONGEST_GAME_MS);
    session_close(&again);
    text_free(&text);
}

static void write_back(const Puzzle *puzzle) {
    Text first = {0};
    Text second = {0};
    Puzzle again;
    Error error;
    puzzle_write(puzzle, &first);
    bool readable = puzzle_read(text_string(&first), first.length, &again, &error);
    assert(readable);
    puzzle_write(&again, &second);
    assert(strcmp(text_string(&first), text_string(&second)) == 0);
    text_free(&first);
    text_free(&second);
}

static void compare(const Puzzle *puzzle) {
    Comparison comparison;
    compare_begin(&comparison, puzzle->game, &puzzle->position);
    int stride = comparison.row_count / COMPARED_ROWS + 1;
    for (int row = 0; row < comparison.row_count; row += stride) {
        Outcome outcome;
        compare_row(&comparison, row, &outcome);
    }
}

static void practise(const Puzzle *puzzle) {
    Session session = {0};
    Arena arena;
    bool opened = arena_open(&arena, &session, puzzle, 1, 0);
    assert(opened);
    for (int i = 1; i <= ARENA_MOVES; i++) {
        MoveList legal;
        puzzle->game->rules->list_moves(&session.run.play.position, MOVES_ALL, &legal);
        if (legal.count > 0) {
            arena_play(&arena, legal.moves[i * i % legal.count], i * LONGEST_GAP_MS);
        }
        arena_verdict(&arena);
        exercise_look(&session);
    }
    arena_close(&arena);
    session_close(&session);
}

// Whatever the solver calls a solution is legal and meets the goal.
static void solve(const Puzzle *puzzle) {
    const Game *game = puzzle->game;
    Solution solution = solve_puzzle(puzzle, NULL, SOLVER_NODES);
    Position position = puzzle->position;
    GoalProgress progress = {0};
    for (int i = 0; i < solution.move_count; i++) {
        assert(game_allows(game, &position, solution.moves[i]));
        Report report;
        game->rules->apply(&position, solution.moves[i], &report);
        goal_note_move(game, &puzzle->goal, &progress, &position, &report);
    }
    assert(solution.result != SOLVE_SOLVED ||
           goal_is_met(game, &puzzle->goal, &progress, &position));
}

void exercise_puzzle(const Puzzle *puzzle) {
    write_back(puzzle);
    compare(puzzle);
    practise(puzzle);
    solve(puzzle);
    Setup setup = setup_from_position(puzzle->game, &puzzle->position, 1);
    Session session;
    session_open(&session, &setup, 0);
    exercise_look(&session);
    exercise_play(&session, 0);
    exercise_replay(&session);
    session_close(&session);
}
