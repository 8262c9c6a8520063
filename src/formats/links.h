// Whatever users paste, and the links that each game's community shares. A link is only text:
// nothing is fetched.
#pragma once

#include "engine/notebook.h"
#include "formats/position_text.h"

enum {
    MAX_PASTE_BYTES = 4 * 1024 * 1024,
};

// Whether the text looks like a link of some game, readable or not. Position text does not, even
// with a link in a comment.
bool link_is_recognised(const char *bytes, size_t count);

// Reads a link or position text, as at least one page. Call notebook_free() afterwards; after a
// refusal the notebook is empty.
bool notebook_read(const char *bytes, size_t count, Notebook *notebook, Error *error);

// Only the first page has the goal.
Puzzle notebook_puzzle(const Notebook *notebook, int page);

// The first page of a link. `game` and `position` are left as they were if it is refused.
bool link_read(const char *bytes, size_t count, const Game **game, Position *position,
               Error *error);

bool game_has_links(const Game *game);

// Writes all the pages, and adds to `notes` what the link leaves out. Adds nothing to `out` if the
// game has no links, or its format cannot hold the pages.
bool notebook_write_link(const Notebook *notebook, Text *out, Notes *notes, Error *error);

// The same for one position, without a word of what is left out.
bool link_write(const Game *game, const Position *position, Text *out, Error *error);
