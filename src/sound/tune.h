// What a tune is: phrases of four bars, the order to play them in, and who plays them.
#pragma once

#include "sound/notation.h"

enum {
    PHRASE_BARS = 4,
};

typedef enum {
    VOICE_MELODY,
    VOICE_HARMONY,
    VOICE_BASS,
    VOICE_RHYTHM,
    VOICE_COUNT,
} Voice;

// Each voice is written as sound/notation.h describes.
typedef struct {
    const char *voices[VOICE_COUNT];
} Phrase;

typedef struct {
    InstrumentKind melody;
    InstrumentKind harmony;
} Band;

typedef struct {
    int beats_per_minute;
    int swing_percent; // how much longer the first step of each beat is; 33 makes triplets
    int level_percent; // set so that every tune is as loud as the others
    int echo_percent;
    Band band;
    // A letter for each phrase played: a is the first in `phrases`. For a capital, a bell doubles
    // the melody an octave up.
    const char *form;
    const Phrase *phrases;
} Tune;

// One way to play a tune. With no tune, it is silence.
typedef struct {
    const Tune *tune;
    int beats_per_minute;
    Band band;
} Arrangement;
