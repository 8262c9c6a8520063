// Says what a move lost. See Ai.
#pragma once

#include "engine/ai.h"

// The plans' values are the chains to expect after them, in which a link is LINK_VALUE.
Reason stones_find_fault(const Position *position, const Plan *played, const Plan *better);
