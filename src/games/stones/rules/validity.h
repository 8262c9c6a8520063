// Consistency checks, which the rules assert after each move and deal.
#pragma once

#include "engine/position.h"

// True of every position, including a loaded one with floating stones or groups ready to pop.
bool stones_is_valid(const Position *position);

// Also true after a move: no stone floats, and no group is left unless the game is over.
bool stones_is_resolved(const Position *position);
