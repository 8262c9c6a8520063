// Turns the search's values into a review's worth and loss. See Ai.
#pragma once

#include "engine/ai.h"

int cube_worth(const Position *position, int64_t value);
int cube_loss(const Position *position, const Plan *played, const Plan *best);
