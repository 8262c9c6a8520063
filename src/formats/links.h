// Positions to and from the links that each game's community shares. A link is only text:
// nothing is fetched.
#pragma once

#include "engine/game.h"

// Whether the text looks like a link of some game, readable or not. Position text does not, even
// with a link in a comment.
bool link_is_recognised(const char *bytes, size_t count);

// `game` and `position` are left as they were if the link is refused.
bool link_read(const char *bytes, size_t count, const Game **game, Position *position,
               Error *error);

// Adds nothing to `out` if the game has no links, or its format cannot hold the position.
bool link_write(const Game *game, const Position *position, Text *out, Error *error);

// The name of the format that link_write() uses, or null if the game has none.
const char *link_format(const Game *game);
