// Counting arguments that show a goal of the cube to be out of reach. See ConditionKind.
#pragma once

#include "engine/game.h"

bool cube_tile_is_in_reach(const Position *position, Condition wanted, int moves);
bool cube_merges_are_in_reach(const Position *position, Condition wanted, int moves);
bool cube_empty_is_in_reach(const Position *position, Condition wanted, int moves);
