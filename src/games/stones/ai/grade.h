// Turns the search's values into a review's worth and loss. See Ai.
//
// The search builds thirteen links where five are sound play, so its values alone would grade
// unfairly. A move is penalised only for what is visible on the two boards, up to the gap in value.
// The largest penalty names its fault.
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
