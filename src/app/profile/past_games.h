// The history: games that have ended, or were given up.
#pragma once

#include "app/app.h"
#include "formats/recording.h"

// The latest first, with the best of each mode marked.
PastGames past_games_list(App *app);
// The game that is stored under the same name as this one. Null if there is none.
const PastGame *past_games_find(const PastGames *games, const PastGame *game);
// Drops the others from the list. A variant of -1 stands for all of the game's.
void past_games_keep_mode(PastGames *games, const Game *game, int variant);

// The mode that was played last, in a past game or one in progress: of `*game`, if that is not
// null.
void past_games_latest_mode(App *app, const PastGames *games, const Game **game, int *variant);

// Verifies the replay, and tells the player if that fails. Close the recording either way.
bool past_game_read(App *app, const PastGame *game, Recording *recording);

PastGame past_game_of_entry(const Entry *entry);
Entry past_game_entry(const PastGame *game, Span replay);

// Whether it counts for the daily challenge that it was.
bool past_game_counts_for_day(const PastGame *game);
// Whether it counts for something other than the score at which it ended, since it was assisted.
bool past_game_counts_in_part(const PastGame *game);

// Adds a game, and erases its save, if any, once the history has it. False if it will not last.
bool past_games_add(App *app, const PastGame *game, const char *replay, const SaveInfo *save);

// For the host to call once every pending write has been stored. Until then it keeps them.
void past_games_written(App *app);
