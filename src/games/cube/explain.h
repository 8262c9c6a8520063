// Puts the cube's moves into words. See Coach.
#pragma once

#include "games/coach.h"

void cube_give_reasons(const Position *position, const Plan *plan, Reasons *reasons);
Reason cube_give_idea(const Position *position, const Plan *best);
Reason cube_find_fault(const Position *position, const Plan *played, const Plan *better);
