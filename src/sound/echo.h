// A ping-pong delay: left, then right, with a low-pass filter in the feedback.
#pragma once

#include "sound/signal.h"

enum {
    MAX_ECHO_FRAMES = 1 << 15,
};

typedef struct {
    int length;
    int place;
    float coefficient;
    float filtered[2];
    float lines[MAX_ECHO_FRAMES][2];
} Echo;

// Clears the delay lines. A delay that does not fit is halved, which keeps it in time.
void echo_start(Echo *echo, int delay_frames, int sample_rate);
// Takes in each frame's echo lane, and adds to its left and right.
void echo_apply(Echo *echo, Frame *frames, int count);
