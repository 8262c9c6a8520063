// The last round of a transcript, with each board played as far as its own inputs allow. Garbage
// takes half a second to arrive, so neither board needs the other's latest inputs, and nothing is
// ever predicted or rolled back.
#pragma once

#include "base/checksum.h"
#include "net/transcript.h"

// The last check of a board, and what it was of. Most lines find the board as it was.
typedef struct {
    bool is_set;
    Position position;
    GarbageCount garbage;
    Checksum checksum;
} BoardCheck;

typedef struct {
    Match match; // its two clocks differ
    TrackCursor played[SIDE_COUNT];
    BoardCheck checks[SIDE_COUNT];
} LiveRound;

void live_round_begin(LiveRound *live, const Transcript *transcript);

// Plays each board towards its time, as far as is known. Neither goes back.
void live_round_advance(LiveRound *live, const Transcript *transcript,
                        const Millis until[SIDE_COUNT]);
// Likewise, with no other limit.
void live_round_catch_up(LiveRound *live, const Transcript *transcript);

// How the round has ended by its own rules, if both sides' inputs up to then are known. The boards
// must have caught up.
Decision live_round_decision(const LiveRound *live, const Transcript *transcript);

// Of one board as it stands, for finding out that two copies of it differ.
Checksum live_round_check(LiveRound *live, Side side);

// What comes of a side giving up now.
Decision decision_of_forfeit(const RoundRecord *round, Side side);
