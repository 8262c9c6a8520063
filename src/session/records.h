// Which games count toward a personal best, and what beats what. Hosts keep the numbers, one for
// each game, size and mode.
#pragma once

#include "session/session.h"

enum {
    NO_RECORD = 0,
};

// A game that was loaded from a position or assisted sets no record.
bool record_is_ranked(const Session *session);

// The better of `best` and what this game has achieved so far: its score, or in a race the time
// in which it was won.
int64_t record_after(const Session *session, int64_t best);
