// Cube: 2048 in three dimensions.
#pragma once

#include "engine/tuning.h"

extern const Game CUBE;

extern const Painter CUBE_PAINTER;
extern const Judge CUBE_JUDGE;
extern const Notation CUBE_NOTATION;
extern const Ai CUBE_AI;
extern const Tuning CUBE_TUNING;
