// What hosts and scripts see of any match on a screen. Each writes fields of the JSON object that
// is open in `out`.
#pragma once

#include "app/versus/table.h"

// How the match stands.
typedef struct {
    const MatchSetup *setup;
    MatchStage stage;
    int round; // from 1
    int wins[SIDE_COUNT];
    Side round_winner;
    Side winner;
    bool paused;
} TableScore;

// The near board, as a solo game's state has it, and "countdown", "owed", "rival" and "winner".
void table_write_state(const Table *table, const TableScore *score, Millis countdown, Text *out);
// What a screen shows around the boards.
void table_write_status(const Table *table, const TableScore *score, Text *out);

// "players": each is "level:N", "program", "local", or "online:" and a name.
void players_write_json(const MatchSetup *setup, Text *out);
// Null for SIDE_NONE.
void side_write_json(const char *key, Side side, Text *out);
