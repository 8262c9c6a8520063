// Cube: 2048 in three dimensions.
#pragma once

#include "engine/mining.h"
#include "engine/syllabus.h"
#include "engine/tuning.h"

// The classic mode of each size.
enum {
    CUBE_SMALL = 0,
    CUBE_LARGE = 3,
    CUBE_FLAT = 6,
};

extern const Game CUBE;

extern const Painter CUBE_PAINTER;
extern const Judge CUBE_JUDGE;
extern const Notation CUBE_NOTATION;
extern const Ai CUBE_AI;
extern const Tuning CUBE_TUNING;
extern const Mining CUBE_MINING;
extern const Syllabus CUBE_SYLLABUS;
