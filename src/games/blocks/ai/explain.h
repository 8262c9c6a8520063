// Explains the coach's plans. See Ai.
#pragma once

#include "engine/ai.h"

enum {
    FAULT_COST = 2, // which of a fault's numbers is left for what it cost, in pieces
};

void blocks_give_reasons(const Position *position, const Plan *plan, Reasons *reasons);
Reason blocks_give_idea(const Position *position, const Plan *best);
Reason blocks_find_technique(const Position *position, const Plan *plan);
Reason blocks_find_fault(const Position *position, const Plan *played, const Plan *better);
