#include "support/puzzles.h"

Attempt attempt_read(const char *text) {
    Attempt attempt = {0};
    Error error;
    if (!puzzle_read(text, strlen(text), &attempt.puzzle, &error)) {
        fail_msg("line %d: %s, in\n%s", error.line, error.message, text);
    }
    return attempt;
}

void attempt_apply(Attempt *attempt, Move move) {
    Puzzle *puzzle = &attempt->puzzle;
    Report report;
    puzzle->game->rules->apply(&puzzle->position, move, &report);
    goal_note_move(puzzle->game, &puzzle->goal, &attempt->progress, &puzzle->position, &report);
}

void attempt_play(Attempt *attempt, const char *moves) {
    const Game *game = attempt->puzzle.game;
    Span rest = span_of(moves);
    for (Span name = span_take_word(&rest); name.length > 0; name = span_take_word(&rest)) {
        Move move = 0;
        assert_true(game->notation->read_move(name, &move));
        assert_true(game_allows(game, &attempt->puzzle.position, move));
        attempt_apply(attempt, move);
    }
}

MoveList attempt_moves(const Attempt *attempt) {
    MoveList list;
    attempt->puzzle.game->rules->list_moves(&attempt->puzzle.position, MOVES_ALL, &list);
    return list;
}

bool attempt_has_succeeded(const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    return goal_is_met(puzzle->game, &puzzle->goal, &attempt->progress, &puzzle->position);
}
