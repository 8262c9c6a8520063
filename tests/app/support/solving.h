// A player at the puzzles, with the miner's answers brought as they are wanted.
#pragma once

#include "app/support/player.h"
#include "app/training/puzzle_controller.h"

// It waits for the first. Leave it afterwards.
PuzzleController *solving_open(const char *game, const char *mode, const char *theme,
                               const char *seed);
void solving_leave(PuzzleController *puzzles);

// Plays a move, and waits until it has been shown.
void solving_play(PuzzleController *puzzles, Move move);
void solving_solve(PuzzleController *puzzles);
// Plays a first move that is wrong.
void solving_miss(PuzzleController *puzzles);
void solving_go_on(PuzzleController *puzzles);
