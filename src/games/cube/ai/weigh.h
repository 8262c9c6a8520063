// What a move cost: the share that it threw away of a human player's chance of the goal tile, or
// after that of the next. See Ai.
#pragma once

#include "engine/weighing.h"

void cube_weigh(const WeighParams *params, Weighing *weighing);
int cube_accuracy_scale(const Position *position);
