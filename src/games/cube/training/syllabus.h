// The themes of the puzzles of the cube.
#pragma once

#include "games/cube/game.h"

typedef enum {
    THEME_TWO_STEP_MERGE,
    THEME_CASCADE,
    THEME_MANY_MERGES,
    THEME_CORNER,
    THEME_RESCUE,
    THEME_COUNT,
} CubeTheme;
