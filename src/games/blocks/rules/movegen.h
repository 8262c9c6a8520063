// Lists every place where a piece can come to rest.
#pragma once

#include "games/blocks/rules/piece.h"

// Adds each resting place once, with the best spin that reaches it. The piece must be able to
// enter. `hold` only marks the moves.
void blocks_add_placements(const Plane *filled, Kind kind, bool hold, MoveList *list);
