#include "sound/instruments.h"

// The levels are set so that a melody is about as loud on any pitched instrument.
// clang-format off
const Instrument INSTRUMENTS[INSTRUMENT_COUNT] = {
    // A plucked string is a little sharp until it settles.
    [INSTRUMENT_KOTO] = {
        .levels = {0.8F, 0.5F, 0.36F, 0.15F, 0.16F, 0.09F, 0.04F, 0.03F},
        .damping = 0.45F, .attack_ms = 2, .ring_ms = 2400, .release_ms = 450,
        .bend = 0.012F, .bend_ms = 120,
        .noise = 0.25F, .noise_hertz = 2800, .noise_ms = 25,
    },
    // The bars are carved so that their overtones lie near 4 and 10.
    [INSTRUMENT_MARIMBA] = {
        .ratios = {1, 2, 3.98F, 9.9F},
        .levels = {1.25F, 0.08F, 0.36F, 0.07F},
        .damping = 0.8F, .attack_ms = 2, .ring_ms = 1300, .release_ms = 700,
        .noise = 0.2F, .noise_hertz = 1200, .noise_ms = 18,
    },
    [INSTRUMENT_KALIMBA] = {
        .ratios = {1, 2, 3, 6.27F},
        .levels = {0.95F, 0.16F, 0.06F, 0.13F},
        .damping = 1.6F, .attack_ms = 3, .ring_ms = 2600, .release_ms = 800,
    },
    // The two lowest partials beat slowly.
    [INSTRUMENT_BELL] = {
        .ratios = {1, 1.003F, 2, 3, 4.2F, 5.4F},
        .levels = {0.62F, 0.2F, 0.2F, 0.1F, 0.06F, 0.03F},
        .damping = 0.7F, .attack_ms = 2, .ring_ms = 2200, .release_ms = 1000,
    },
    [INSTRUMENT_FLUTE] = {
        .levels = {0.68F, 0.17F, 0.09F, 0.025F, 0.01F},
        .attack_ms = 28, .ring_ms = 14000, .release_ms = 180,
        .bend = -0.02F, .bend_ms = 130, .vibrato = 0.005F,
        .noise = 0.13F, .noise_hertz = 2000, .noise_ms = 450,
    },
    [INSTRUMENT_PULSE] = {
        .levels = {0.64F, 0.15F, 0.22F, 0.06F, 0.09F, 0.025F, 0.035F},
        .damping = 0.7F, .attack_ms = 7, .ring_ms = 7000, .release_ms = 130,
        .vibrato = 0.003F,
    },
    [INSTRUMENT_PAD] = {
        .ratios = {1, 1.003F, 2, 1.997F, 3, 4},
        .levels = {0.42F, 0.14F, 0.12F, 0.06F, 0.05F, 0.015F},
        .attack_ms = 350, .ring_ms = 24000, .release_ms = 900,
    },
    // Its overtones carry the line on speakers too small for its fundamental.
    [INSTRUMENT_BASS] = {
        .levels = {0.8F, 0.46F, 0.22F, 0.1F, 0.05F, 0.02F},
        .damping = 0.7F, .attack_ms = 5, .ring_ms = 4200, .release_ms = 130,
    },
    [INSTRUMENT_PEBBLE] = {
        .ratios = {1, 2.4F},
        .levels = {1, 0.2F},
        .damping = 0.6F, .attack_ms = 1, .ring_ms = 75, .release_ms = 150,
    },
    [INSTRUMENT_BUBBLE] = {
        .levels = {1, 0.18F, 0.05F},
        .damping = 0.8F, .attack_ms = 3, .ring_ms = 420, .release_ms = 500,
        .bend = -0.3F, .bend_ms = 70,
    },
    [INSTRUMENT_KICK] = {
        .levels = {1.3F, 0.25F},
        .damping = 1, .attack_ms = 2, .ring_ms = 260,
        .bend = 1.8F, .bend_ms = 90,
        .drum_hertz = 58,
    },
    [INSTRUMENT_SNARE] = {
        .ratios = {1, 1.7F},
        .levels = {0.5F, 0.25F},
        .attack_ms = 1, .ring_ms = 170,
        .bend = 0.2F, .bend_ms = 50,
        .noise = 1.5F, .noise_hertz = 2200, .noise_ms = 170,
        .drum_hertz = 190,
    },
    [INSTRUMENT_SHAKER] = {
        .attack_ms = 6, .ring_ms = 90,
        .noise = 0.6F, .noise_hertz = 6000, .noise_ms = 90,
    },
    [INSTRUMENT_HIGH_BLOCK] = {
        .ratios = {1, 1.58F, 2.7F},
        .levels = {0.7F, 0.2F, 0.12F},
        .damping = 0.8F, .attack_ms = 1, .ring_ms = 110,
        .drum_hertz = 1175,
    },
    [INSTRUMENT_LOW_BLOCK] = {
        .ratios = {1, 1.58F, 2.7F},
        .levels = {0.75F, 0.22F, 0.12F},
        .damping = 0.8F, .attack_ms = 1, .ring_ms = 130,
        .drum_hertz = 784,
    },
    // The ratios are those of a round skin.
    [INSTRUMENT_TAIKO] = {
        .ratios = {1, 1.59F, 2.14F, 2.65F, 3.6F},
        .levels = {0.9F, 0.45F, 0.3F, 0.2F, 0.12F},
        .damping = 0.8F, .attack_ms = 2, .ring_ms = 480,
        .bend = 0.35F, .bend_ms = 140,
        .noise = 0.7F, .noise_hertz = 700, .noise_ms = 60,
        .drum_hertz = 98,
    },
    // A small bowl of bronze.
    [INSTRUMENT_RIN] = {
        .ratios = {1, 1.002F, 2.71F, 5.1F},
        .levels = {0.14F, 0.07F, 0.06F, 0.02F},
        .damping = 0.4F, .attack_ms = 2, .ring_ms = 2400,
        .drum_hertz = 1760,
    },
    [INSTRUMENT_PUFF] = {
        .attack_ms = 45, .ring_ms = 260,
        .noise = 6.5F, .noise_hertz = 1100, .noise_ms = 260,
    },
};
// clang-format on
