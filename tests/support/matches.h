// Matches for tests.
#pragma once

#include "formats/match_file.h"

// It ends in null.
extern const Game *const VERSUS_GAMES[];

// Close each with match_log_close().
MatchLog match_between_people(const Game *game, uint64_t seed, int wins);
// To its end, between two rivals at one quick pace.
MatchLog match_played(const Game *game, int left, int right, uint64_t seed, int wins);

Text match_text(const MatchLog *log);
