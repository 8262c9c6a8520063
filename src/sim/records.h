// Which games count toward a personal best, and what beats what. Hosts keep the numbers, one for
// each game, size and mode.
#pragma once

#include "sim/session.h"

enum {
    NO_RECORD = 0,
};

// Whether what is played now counts: not in a game that was loaded from a position, has been
// assisted, is played by a bot or is only watched.
bool record_is_ranked(const Session *session);

// The higher score, or in a race the shorter time. Either may be NO_RECORD.
int64_t record_better(const Variant *variant, int64_t a, int64_t b);

// The score so far, or in a race the time in which it was won, whether or not that counts.
int64_t record_achieved(const Session *session);

// The better of `best` and what this game has achieved. An assisted game has achieved what it had
// before the help.
int64_t record_after(const Session *session, int64_t best);
