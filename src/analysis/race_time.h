// Where the time of a race went.
#pragma once

#include "analysis/moments.h"
#include "sim/move_iterator.h"

// Every millisecond up to the last move is in just one of these.
typedef enum {
    SPENT_THINKING,    // from a piece's entry to the first press
    SPENT_STEERING,    // from there until it locks
    SPENT_SPARE_KEYS,  // the share of that which went on presses that finesse would save
    SPENT_SPARE_MOVES, // all of the time of moves beyond the fewest that can win
    SPENT_WAITING,     // with no piece in hand
    SPENT_COUNT,
} TimeSpent;

extern const char *const TIME_SPENT_NAMES[SPENT_COUNT];

// Start from {0}.
typedef struct {
    Millis total;
    Millis spent[SPENT_COUNT];
    Moments slowest;
} RaceTime;

// Adds the iterator's last move, of whose presses `spare_presses` were wasted.
void race_time_add(RaceTime *time, const MoveIterator *iterator, int spare_presses);

// An object of "total", each way of spending it, and "slowest". Null if no time has passed.
void race_time_write_json(const RaceTime *time, const char *key, Text *out);
