// Games that were closed while the store was failing. They stay in memory, where they can be
// listed, continued and exported, until a write succeeds.
#pragma once

#include "app/profile/saved_game.h"

// Takes over the game. False if memory runs out.
bool unsaved_games_add(App *app, const SavedGame *game);
// Null if there is none.
const SavedGame *unsaved_games_find(const App *app, const SaveId *id);
// Hands the game back. False if there is none.
bool unsaved_games_take(App *app, const SaveId *id, SavedGame *game);
// For a game of which a later copy has come.
void unsaved_games_drop(App *app, const SaveId *id);

// Tries to store each. Returns whether none is left.
bool unsaved_games_retry(App *app);
void unsaved_games_free(App *app);
