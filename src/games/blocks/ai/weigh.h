// What a move of Blocks cost: it and a rival are played on under the same imagined deals. See Ai.
#pragma once

#include "engine/weighing.h"

void blocks_weigh(const WeighParams *params, Weighing *weighing);
size_t blocks_weighing_bytes(int percent);
int blocks_accuracy_scale(const Position *position);
