// Plays a match between programs on a simulated clock, which waits while they think.
#pragma once

#include "sim/bot.h"

// Gives a legal move. False if the side forfeits the round.
typedef bool MoveChooser(void *context, Side side, const RivalView *view, Move *move);

typedef struct {
    Millis move_ms;      // for both sides; 0 leaves each its own pace
    MoveChooser *choose; // for outside programs; may be null if there are none
    void *context;
} DuelOptions;

// Plays the round that is under way to its end. False if memory runs out.
bool duel_play_round(MatchLog *log, const DuelOptions *options);

// Wilson's 95% interval for a share of wins, from 0 to 1. A draw is half a win.
typedef struct {
    double share;
    double low;
    double high;
} WinRate;

WinRate win_rate(int64_t wins, int64_t draws, int64_t rounds);
