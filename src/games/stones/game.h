// Stones: falling pairs and chains.
#pragma once

#include "engine/mining.h"
#include "engine/syllabus.h"
#include "engine/tuning.h"

typedef enum {
    STONES_STANDARD,
    STONES_RUSH,
    STONES_CLASSIC,
    STONES_SURVIVAL,
    STONES_VERSUS_VARIANT,
} StonesVariant;

extern const Game STONES;

extern const Painter STONES_PAINTER;
extern const Judge STONES_JUDGE;
extern const Notation STONES_NOTATION;
extern const Versus STONES_VERSUS;
extern const Ai STONES_AI;
extern const Tuning STONES_TUNING;
extern const Mining STONES_MINING;
extern const Syllabus STONES_SYLLABUS;
