// What a proved puzzle is about, and how hard it is for a person.
#pragma once

#include "analysis/puzzles/rated_puzzle.h"

// Those that the coach's own reasons for the solution's moves show.
Themes puzzle_themes(const Game *game, const RatedPuzzle *rated);

// Whether a move that scores the most at once, or with nothing to score, one that the eye finds
// first, is on the way to the goal.
bool puzzle_is_obvious(const Game *game, const RatedPuzzle *rated);

int puzzle_rating(const Game *game, const RatedPuzzle *rated);
