// A game's result, for a row of history.
#pragma once

#include "sim/match_log.h"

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

// A row has one number for a result, so a match's `score` holds all of these, as decimal digits.
typedef struct {
    int level; // of the computer rival that a person played, or 0
    int wins[SIDE_COUNT];
    bool is_online;
} MatchScore;

// Its moves are those of the left side.
Result result_of_match(const MatchLog *log);
MatchScore result_match_score(const Result *result);
// Writes the field "match", with "level", "online", "left" and "right", if it is the result of one.
void result_write_match_json(const Result *result, Text *out);

// These write fields of the JSON object that is open in `out`.
// "game", "size", "mode", and the index "variant".
void result_write_variant(const Game *game, int variant, Text *out);
// Those, and the rest of the result. The seed is a string, since it takes all of 64 bits.
void result_write_json(const Result *result, Text *out);
