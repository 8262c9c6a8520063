// Explains the coach's plans. See Ai.
#pragma once

#include "engine/ai.h"
#include "games/cube/ai/move_facts.h"

void cube_give_reasons(const Position *position, const Plan *plan, Reasons *reasons);
Reason cube_give_idea(const Position *position, const Plan *best);
Reason cube_find_fault(const Position *position, const Plan *played, const Plan *better);

// Whether a player can see, on the two boards, a way in which `better` is better.
bool cube_fault_is_visible(const CubeMoveFacts *played, const CubeMoveFacts *better);
