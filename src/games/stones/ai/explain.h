// Explains the coach's plans. See Ai.
#pragma once

#include "engine/ai.h"

void stones_give_reasons(const Position *position, const Plan *plan, Reasons *reasons);
Reason stones_give_idea(const Position *position, const Plan *best);
