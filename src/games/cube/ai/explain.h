// Explains the coach's plans. See Ai.
#pragma once

#include "engine/ai.h"

void cube_give_reasons(const Position *position, const Plan *plan, Reasons *reasons);
Reason cube_give_idea(const Position *position, const Plan *best);
Reason cube_find_fault(const Position *position, const Plan *played, const Plan *better);
