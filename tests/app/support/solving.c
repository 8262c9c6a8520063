#include "app/support/solving.h"

enum {
    FRAME_MS = 100,
};

PuzzleController *solving_open(const char *game, const char *mode, const char *theme,
                               const char *seed) {
    PuzzleController *puzzles = malloc(sizeof *puzzles);
    PuzzleRequest request;
    Error error;
    assert_true(puzzle_request_read(game, mode, theme, seed, &request, &error));
    assert_true(puzzle_controller_open(puzzles, &tab->app, &request, now));
    while (puzzles->state == PUZZLE_MINING) {
        tab_answer(1);
    }
    return puzzles;
}

void solving_leave(PuzzleController *puzzles) {
    controller_close(&puzzles->board.base, now);
    tab_settle(tab);
    free(puzzles);
}

void solving_play(PuzzleController *puzzles, Move move) {
    arena_play(&puzzles->board.arena, move, now);
    controller_update(&puzzles->board.base, now);
    while (!exercise_board_is_at_rest(&puzzles->board)) {
        player_wait(&puzzles->board.base, FRAME_MS);
    }
}

void solving_solve(PuzzleController *puzzles) {
    Plan solution = puzzles->puzzle.solution;
    for (int i = 0; i < solution.line_length; i++) {
        assert_int_equal(puzzles->state, PUZZLE_OPEN);
        solving_play(puzzles, solution.line[i]);
    }
    assert_int_equal(puzzles->state, PUZZLE_SOLVED);
}

void solving_miss(PuzzleController *puzzles) {
    const Game *game = puzzles->request.game;
    Puzzle puzzle = rated_puzzle_open(game, &puzzles->puzzle);
    MoveList list;
    game->rules->list_moves(&puzzle.position, MOVES_ALL, &list);
    Waypoint next;
    int tried = 0;
    do {
        waypoint_advance(game, &puzzle.goal, &puzzles->points[0], list.moves[tried++], &next);
    } while (rated_puzzle_is_on_way(game, &puzzles->puzzle, &next));
    solving_play(puzzles, list.moves[tried - 1]);
    assert_int_equal(puzzles->state, PUZZLE_WRONG);
}

void solving_go_on(PuzzleController *puzzles) {
    puzzle_controller_proceed(puzzles, now);
    while (puzzles->state == PUZZLE_MINING) {
        tab_answer(1);
    }
}
