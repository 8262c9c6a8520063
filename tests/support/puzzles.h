// Puzzles as tests like to handle them: from text, and played move by move toward their goal.
#pragma once

#include "formats/position_text.h"
#include "support/testing.h"

typedef struct {
    Puzzle puzzle; // its position moves on
    GoalProgress progress;
} Attempt;

// Fails the test if the text is refused.
Attempt attempt_read(const char *text);

// The move must be legal.
void attempt_apply(Attempt *attempt, Move move);
// Plays moves that are separated by spaces, and fails the test if one is illegal.
void attempt_play(Attempt *attempt, const char *moves);

MoveList attempt_moves(const Attempt *attempt);
bool attempt_has_succeeded(const Attempt *attempt);
