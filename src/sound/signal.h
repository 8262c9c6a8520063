// The small pieces that every stage of the sound shares: frames, ramps and gentle filters.
#pragma once

#include "base/numbers.h"

typedef float F32x4 __attribute__((vector_size(16)));

// One instant of sound, with a lane for each place that it goes to.
typedef F32x4 Frame;

enum {
    LANE_LEFT,
    LANE_RIGHT,
    LANE_ECHO, // what the echo is fed
};

#define TAU 6.2831853F

static inline int frames_in(int milliseconds, int sample_rate) {
    return (int)((int64_t)milliseconds * sample_rate / 1000);
}

// A gain that moves in a straight line, since one that jumps would click.
typedef struct {
    float target;
    float step;
    int frames_left;
} Ramp;

static inline float ramp_value(const Ramp *ramp) {
    return ramp->target - ramp->step * (float)ramp->frames_left;
}

// With no frames to do it in, the ramp jumps.
static inline void ramp_to(Ramp *ramp, float target, int frames) {
    ASSERT(frames >= 0);
    if (target != ramp->target) {
        *ramp = (Ramp){target, (target - ramp_value(ramp)) / (float)max_int(frames, 1), frames};
    }
}

static inline float ramp_next(Ramp *ramp) {
    ramp->frames_left = max_int(ramp->frames_left - 1, 0);
    return ramp_value(ramp);
}

// What low_pass() needs to cut at about `hertz`.
static inline float low_pass_coefficient(int hertz, int sample_rate) {
    float turn = TAU * (float)hertz / (float)sample_rate;
    return turn / (1 + turn);
}

// A one-pole low-pass filter. It comes to rest at exactly zero, as processors are very slow with
// the denormal numbers that it would otherwise sink into.
static inline float low_pass(float *state, float input, float coefficient) {
    const float inaudible = 1e-9F;
    float next = *state + (input - *state) * coefficient;
    *state = __builtin_fabsf(next) < inaudible ? 0 : next;
    return *state;
}
