// A game's result, for a row of history.
#pragma once

#include "sim/session.h"

typedef struct {
    const Game *game;
    int variant;
    uint64_t seed;
    int64_t score;
    int moves;
    Millis time;
    bool over;
    bool ranked;
    int64_t record; // its value as a personal best, or NO_RECORD
} Result;

Result result_of(const Session *session);

// These write fields of the JSON object that is open in `out`.
// "game", "size", "mode", and the index "variant".
void result_write_variant(const Game *game, int variant, Text *out);
// Those, and the rest of the result. The seed is a string, since it takes all of 64 bits.
void result_write_json(const Result *result, Text *out);
