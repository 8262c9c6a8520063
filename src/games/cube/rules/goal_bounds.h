// Counting arguments that show a goal of the cube to be out of reach. See ConditionKind.
#pragma once

#include "engine/position.h"

bool cube_tile_is_in_reach(const Position *position, int64_t tile, int moves);
bool cube_merges_are_in_reach(const Position *position, int64_t merges, int moves);
bool cube_empty_is_in_reach(const Position *position, int64_t cells, int moves);
