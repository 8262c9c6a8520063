// What a move of Stones gives away beside a better one, as a number and in words.
//
// The search would build thirteen links where a sound player is content with five, so its values
// alone make unfair grades. A move is charged only what the search holds against it and what can
// also be seen on the two boards. The largest of those charges is its fault.
#pragma once

#include "engine/ai.h"

int stones_worth(const Position *position, int64_t value);
int stones_loss(const Position *position, const Plan *played, const Plan *best);
Reason stones_find_fault(const Position *position, const Plan *played, const Plan *better);
