// Whatever users paste, and the links that each game's community shares. A link is only text:
// nothing is fetched.
#pragma once

#include "engine/notebook.h"
#include "formats/position_text.h"

enum {
    MAX_PASTE_BYTES = 4 * 1024 * 1024,
    LONGEST_CHAT_MESSAGE = 2000, // Discord's
};

// Whether the text looks like a link or a bare board of some game, readable or not. Position text
// does not, even with a link in a comment.
bool link_is_recognised(const char *bytes, size_t count);

// Reads a link, a bare board or position text, as at least one page. Call notebook_free()
// afterwards; after a refusal the notebook is empty.
bool notebook_read(const char *bytes, size_t count, Notebook *notebook, Error *error);

// Only the first page has the goal.
Puzzle notebook_puzzle(const Notebook *notebook, int page);
// The same, with only the pieces that the text gave as a queue.
Puzzle notebook_puzzle_as_given(const Notebook *notebook, int page);

// That of the first page, for a game to start from. `puzzle` is left as it was after a refusal.
bool puzzle_read_pasted(const char *bytes, size_t count, Puzzle *puzzle, Error *error);

bool game_has_links(const Game *game);
// See LinkFormat. Null if a shared game is judged in its own mode.
const char *game_record_mode(const Game *game);

// Writes all the pages, and adds to `notes` what the link leaves out. Adds nothing to `out` if the
// game has no links, or its format cannot hold the pages.
bool notebook_write_link(const Notebook *notebook, Text *out, Notes *notes, Error *error);
// Adds a note if a link is too long for chat.
void link_note_length(size_t length, Notes *notes);
