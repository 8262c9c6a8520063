// A match as hosts and scripts see it. Each writes fields of the JSON object that is open in `out`.
#pragma once

#include "app/versus/match_controller.h"
#include "app/versus/standings.h"

// The player's own board, as a solo game's state has it, and "countdown", "owed", "rival", "winner"
// and "room".
void match_write_state(const MatchController *match, Text *out);

// What a screen shows around the boards.
void match_write_status(const MatchController *match, Text *out);

// Who played, each round's result, and each side's figures.
void match_write_summary(const MatchLog *log, Text *out);

void standings_write_json(const Standings *standings, const Game *game, Text *out);
