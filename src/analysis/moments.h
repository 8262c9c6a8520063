// The few moves of a game that cost the most.
#pragma once

#include "base/text.h"

enum {
    MOST_MOMENTS = 3,
};

typedef struct {
    int number; // of the move
    int cost;
} Moment;

// Start from {0}. The costliest first, and of equals the earlier.
typedef struct {
    int count;
    Moment list[MOST_MOMENTS];
} Moments;

void moments_add(Moments *moments, Moment moment);
// An array of their moves' numbers.
void moments_write_json(const Moments *moments, const char *key, Text *out);
// The same numbers, with commas between.
void moments_write(const Moments *moments, Text *out);
