// The keys of position text for what earlier moves have left, and that the board does not show.
#pragma once

#include "engine/game.h"

// Before the board is set: the level, and how far the next one or the goal is.
bool blocks_read_progress(PositionFields *fields, Position *position, Error *error);
// After it: the combo, back to back and the bag.
bool blocks_read_past(PositionFields *fields, Position *position, Error *error);

// All of those, but for any that are as at the start.
void blocks_write_past(const Position *position, Text *out);
