// A session described in JSON, for hosts to show.
#pragma once

#include "sim/session.h"

// The game as its player can see it: phase, score, moves, board, queue and falling piece, as fields
// of the JSON object that is open in `out`.
void summary_write_state(const Session *session, Text *out);

// What stands beside the board: phase, gauges and totals. It leaves out the running clock, so it
// changes only when something happens.
void summary_write_status(const Session *session, Text *out);

// "finished", "time_up" or "game_over"; null until the game has ended.
const char *summary_ending(const Session *session);

// The time to show: what is left in a mode with a limit, and otherwise what has passed.
Millis summary_clock(const Session *session);
