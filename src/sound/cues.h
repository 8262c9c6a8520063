// The effects and jingles: what each cue from a game sounds like.
#pragma once

#include "engine/effects.h"
#include "sound/notation.h"
#include "sound/synth.h"

enum {
    MAX_CUE_PARTS = 3,
    MOST_LINES = 4,
    HIGHEST_LINK = 24,
    HIGHEST_TILE_POWER = 56,
};

typedef struct {
    InstrumentKind instrument;
    int level_percent;
    const char *notes; // null for a part that is not used
} CuePart;

typedef struct {
    int step_ms;
    int duck_ms; // how long the music is ducked
    CuePart parts[MAX_CUE_PARTS];
} CueSound;

// An amount out of range counts as the nearest one in range.
const CueSound *cue_sound(Cue cue);
void cue_play(Cue cue, Synth *synth);
