// The list of games: the one place outside their own folders that names them.
#pragma once

#include "engine/tuning.h"

extern const Game *const GAMES[];
extern const int GAME_COUNT;

// Null for a game that is not in the list.
const Workshop *games_workshop(const Game *game);

// Null if there is none.
const Game *games_named(Span name);

// The error lists the games.
bool games_find(Span name, const Game **game, Error *error);
