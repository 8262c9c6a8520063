// What the search that gives hints thinks of a move. Play-outs alone would fault a move that is
// sound but needs a finer sequel than their player finds.
#pragma once

#include "engine/weighing.h"

// A bit for each move that the search prefers to the one played.
unsigned cube_better_moves(const WeighParams *params);
size_t cube_second_opinion_bytes(int percent);
