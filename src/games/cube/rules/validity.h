// A consistency check, which the rules assert after each move and deal.
#pragma once

#include "engine/position.h"

// True of every position, whether loaded or played.
bool cube_is_valid(const Position *position);
