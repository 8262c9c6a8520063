// Whole positions of any game, to and from position text, and to JSON.
#pragma once

#include "games/game.h"

// `game` and `position` are left as they were if the text is refused.
bool position_read(const char *bytes, size_t count, const Game **game, Position *position,
                   Error *error);

void position_write(const Game *game, const Position *position, Text *out);

// Writes the "queue:" and "hold:" lines, for a position that has any.
void position_write_pieces(const Game *game, const Position *position, Text *out);

// Writes game, mode, board and queue, and size and hold where the game has them, as fields of
// the JSON object that is open in `out`.
void position_write_json(const Game *game, const Position *position, Text *out);
