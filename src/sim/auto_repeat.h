// Stands between the buttons and a game's motion: repeats left and right while they are held, and
// keeps presses that come just before a piece does.
#pragma once

#include "engine/play.h"

enum {
    MAX_EARLY_PRESSES = 4,
};

typedef struct {
    Button button;
    Millis time;
} EarlyPress;

// Start from {0}.
typedef struct {
    unsigned held;    // bit n is set while Button n, left or right, is down
    Button direction; // the one that counts, while any is held
    Millis repeat_at;
    bool blocked; // the last repeat moved nothing, so none will until something else happens
    int pieces_seen;
    int early_count;
    EarlyPress early[MAX_EARLY_PRESSES];
} Steering;

void steering_press(Steering *steering, Play *play, Button button);
void steering_release(Steering *steering, Play *play, Button button);

// How long until the next repeat. At least 1.
Millis steering_time_to_repeat(const Steering *steering, const Play *play);

// Call after every input and every stretch of time.
void steering_catch_up(Steering *steering, Play *play);
