// An additive synthesiser. It sums sine partials and leaves out any too high for the sample rate,
// so it cannot alias.
#pragma once

#include "sound/instruments.h"
#include "sound/signal.h"

enum {
    MAX_TONES = 48,
    PARTIAL_VECTORS = MAX_PARTIALS / 4,
};

typedef uint32_t U32x4 __attribute__((vector_size(16)));

// The parameters of one note.
typedef struct {
    InstrumentKind instrument;
    int pitch; // in semitones, with middle C at 60; drums ignore it
    int wait_frames;
    int held_frames;
    float level;
    float pan;  // from -1, left, to 1
    float echo; // the share that feeds the echo
} NoteOn;

// A value that shrinks by the same factor at every frame.
typedef struct {
    float value;
    float factor;
} Decay;

typedef struct {
    U32x4 phases; // a whole turn is 2^32
    F32x4 steps;
    F32x4 levels;
    F32x4 decay_factors;
} Partials;

typedef struct {
    Decay level;
    uint32_t seed;
    float coefficient;
    float low;
    float band;
    float smoothed;
    float smoothing_coefficient;
} Noise;

typedef struct {
    float depth;
    Decay onset; // delays the vibrato at the start of a note
    float coefficient;
    float sine;
    float cosine;
} Vibrato;

// A note that is sounding or waits to. It is free when its age reaches its life.
typedef struct {
    Partials partials[PARTIAL_VECTORS];
    Frame gains;
    Noise noise;
    Vibrato vibrato;
    Decay bend;
    Decay release;
    int age; // in frames, like the three below; negative while it waits
    int attack;
    int held;
    int life;
} Tone;

// Start from {sample_rate}.
typedef struct {
    int sample_rate;
    uint32_t notes_started;
    Tone tones[MAX_TONES];
} Synth;

// If every tone is busy, the quietest is replaced.
void synth_note_on(Synth *synth, const NoteOn *note_on);
// Adds the next `count` frames to `out`.
void synth_render(Synth *synth, Frame *out, int count);
bool synth_is_silent(const Synth *synth);
