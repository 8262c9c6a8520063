// What a move of Stones gives away beside a better one, as a number and in words.
//
// The search would build thirteen links where a sound player is content with five, so its values
// alone make unfair grades. A move is charged only what the search holds against it and what can
// also be seen on the two boards. The largest of those charges is its fault.
#pragma once

#include "engine/ai.h"

typedef struct {
    int severe; // for what is thrown away
    int untidy; // for what could have been neater
    int highest_rank;
    Reason fault;
    bool has_purpose; // the move builds, or fires a sound chain
} Penalties;

Penalties stones_penalties(const Position *position, const Plan *played, const Plan *better);

int stones_worth(const Position *position, int64_t value);
int stones_loss(const Position *position, const Plan *played, const Plan *best);
