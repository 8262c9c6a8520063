// The list of games: the one place outside their own folders that names them.
#pragma once

#include "games/game.h"

extern const Game *const GAMES[];
extern const int GAME_COUNT;

// The error lists the games.
bool games_find(Span name, const Game **game, Error *error);
