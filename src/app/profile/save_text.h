// The text of a saved game, which is a save for a game for one and a draft for a match.
#pragma once

#include "app/profile/saved_game.h"
#include "formats/save.h"

// Fills in the game's session or match, and `was_cut`. Free the game whether or not this succeeds.
bool save_text_read(SavedGame *game, Span text, Millis now, Refusal *refusal);

// As save_write_chunk() and save_start_over().
Chunk save_text_write_chunk(SavedGame *game, Text *out);
void save_text_start_over(SavedGame *game);
