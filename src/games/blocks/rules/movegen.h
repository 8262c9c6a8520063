// Lists every place where a piece can come to rest.
#pragma once

#include "games/blocks/rules/piece.h"

typedef enum {
    PLACE_HELD = 1 << 0, // only marks the moves
    PLACE_BY_HALF_TURNS = 1 << 1,
} PlacementFlag;

static inline unsigned placement_flags(const Position *position) {
    return position->half_turns ? PLACE_BY_HALF_TURNS : 0;
}

// Adds each resting place once, with the best spin that reaches it. The piece must be able to
// enter.
void blocks_add_placements(const Plane *filled, Kind kind, unsigned flags, MoveList *list);
