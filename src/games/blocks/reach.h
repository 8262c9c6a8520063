// Finds every place where a piece can come to rest, by flooding whole planes of positions.
#pragma once

#include "games/blocks/piece.h"

// Adds each resting place once, with the best spin that reaches it. The piece must be able to
// enter. `hold` only marks the moves.
void blocks_add_placements(const BlocksBoard *board, Kind kind, bool hold, MoveList *list);
