// Measures what a move cost: the fall in the chain that its player can expect, and in their chance
// to survive, as a share of what the best rival keeps. See Ai.
#pragma once

#include "engine/weighing.h"

size_t stones_weighing_bytes(int percent);
void stones_weigh(const WeighParams *params, Weighing *weighing);
