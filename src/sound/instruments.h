// The instruments. Each is a few decaying sine partials, with optional noise.
#pragma once

typedef enum {
    INSTRUMENT_KOTO,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_KALIMBA,
    INSTRUMENT_BELL,
    INSTRUMENT_FLUTE,
    INSTRUMENT_PULSE,
    INSTRUMENT_PAD,
    INSTRUMENT_BASS,
    INSTRUMENT_PEBBLE,
    INSTRUMENT_BUBBLE,
    // The drums, in the order of DRUM_LETTERS.
    INSTRUMENT_KICK,
    INSTRUMENT_SNARE,
    INSTRUMENT_SHAKER,
    INSTRUMENT_HIGH_BLOCK,
    INSTRUMENT_LOW_BLOCK,
    INSTRUMENT_TAIKO,
    INSTRUMENT_RIN,
    INSTRUMENT_PUFF,
    INSTRUMENT_COUNT,
    FIRST_DRUM = INSTRUMENT_KICK,
} InstrumentKind;

#define DRUM_LETTERS "kshwltrp"

enum {
    MAX_PARTIALS = 8,
};

// A time to die away is the time to fall by 60 dB.
typedef struct {
    float ratios[MAX_PARTIALS]; // to the note's frequency; left out, they are 1, 2, 3 ...
    float levels[MAX_PARTIALS];
    float damping; // how much sooner high partials die: 0 not at all, 1 in step with the ratio
    int attack_ms;
    int ring_ms;    // to die away while held
    int release_ms; // to die away once let go
    float bend;     // how far off pitch it starts, as a share of the frequency
    int bend_ms;
    float vibrato; // as a share of the frequency
    float noise;
    int noise_hertz;
    int noise_ms;
    int drum_hertz; // a drum has one pitch, and is never let go
} Instrument;

extern const Instrument INSTRUMENTS[INSTRUMENT_COUNT];
