// Plays a recorded round of a match again.
#pragma once

#include "sim/match_log.h"

typedef struct {
    const Round *round; // it must outlive the playback
    Match match;
    size_t played[SIDE_COUNT]; // how many of each journal's inputs
    Journal *expanded;         // null, or a journal for each side that gets its inputs and garbage
} MatchPlayback;

void match_playback_begin(MatchPlayback *playback, const MatchLog *log, int round);
// Up to and including that millisecond, or to where the round stops. False if memory for `expanded`
// runs out.
bool match_playback_advance(MatchPlayback *playback, Millis until);

// One side of a round as a game of its own, with its garbage in its journal, so that it can be
// replayed and reviewed as any other. False if memory runs out. Close the session either way.
bool match_log_expand(const MatchLog *log, int round, Side side, Session *session);
