// A computer player's hands: it is told each move, and presses the buttons for it at its pace,
// through the same journal as a person.
#pragma once

#include "sim/match_log.h"

typedef struct {
    Side side;
    Millis move_ms; // on average
    Random random;
    int moves; // that had been made when it was given `move`; -1 if it has none
    Move move;
    Millis lock_at; // when it means that move to be made
    Millis act_at;  // its next press or release
    int presses;    // since it was given `move`
    Button held;
} Bot;

// For the round that is under way. A `move_ms` of 0 is the rival's own pace.
Bot bot_new(const MatchLog *log, Side side, Millis move_ms);

// True when a piece has entered, and again if it can no longer reach its move.
bool bot_needs_move(const Bot *bot, const MatchLog *log);
// It differs for each piece, so it also tells which piece a view was of.
uint64_t bot_luck(const Bot *bot, const MatchLog *log);
// What to choose the move from. Its level is 0 for an outside program.
void bot_look(const Bot *bot, const MatchLog *log, RivalView *view);
// The move must be legal, and for the piece in hand.
void bot_take_move(Bot *bot, const MatchLog *log, Move move);

// Advances the round to `until`, with each bot pressing its buttons on the way.
void bots_play(Bot *bots, int count, MatchLog *log, Millis until);
// Likewise, but stops as soon as one of them needs a move, for a clock that waits for thought.
void bots_play_until_needed(Bot *bots, int count, MatchLog *log, Millis until);
