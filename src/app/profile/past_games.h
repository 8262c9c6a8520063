// The history: games that have ended, or were given up.
#pragma once

#include "app/app.h"

// The latest first, with the best of each mode marked.
PastGames past_games_list(App *app);

// Verifies the replay, and tells the player if that fails. Close the session either way.
bool past_game_read(App *app, const PastGame *game, Session *session);

// Adds a game, and erases its save once the history has it. False if it will not last.
bool past_games_add(App *app, const PastGame *game, const char *replay, const SaveInfo *save);

// The host's answer once no write is pending any more.
void past_games_written(App *app, bool succeeded);
