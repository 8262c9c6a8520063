// Consistency checks, which the rules assert after each move and deal.
#pragma once

#include "engine/position.h"

// True of every position, including a loaded one with full lines.
bool blocks_is_valid(const Position *position);

// Also true after a move: no line is full.
bool blocks_is_resolved(const Position *position);
