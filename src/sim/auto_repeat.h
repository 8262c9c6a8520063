// Delayed auto shift (DAS) and auto repeat (ARR) for left and right, and a buffer for presses that
// come just before a piece enters.
#pragma once

#include "engine/play.h"

enum {
    MAX_BUFFERED_PRESSES = 4,
};

typedef struct {
    Button button;
    Millis time;
} BufferedPress;

// Start from {0}.
typedef struct {
    unsigned held;    // bit n is set while Button n, left or right, is down
    Button direction; // the one that counts, while any is held
    Millis repeat_at;
    bool blocked; // the last repeat moved nothing, so none will until something else happens
    int pieces_seen;
    int buffered_count;
    BufferedPress buffered[MAX_BUFFERED_PRESSES];
} AutoRepeat;

void auto_repeat_press(AutoRepeat *repeat, Play *play, Button button);
void auto_repeat_release(AutoRepeat *repeat, Play *play, Button button);

// How long until the next repeat. At least 1.
Millis auto_repeat_time_to_repeat(const AutoRepeat *repeat, const Play *play);

// Call after every input and every stretch of time.
void auto_repeat_catch_up(AutoRepeat *repeat, Play *play);
