// Names what a move does well. See Ai.
#pragma once

#include "engine/ai.h"

Reason cube_find_technique(const Position *position, const Plan *plan);
