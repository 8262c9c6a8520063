// The themes of the puzzles of Stones.
#pragma once

#include "games/stones/game.h"

typedef enum {
    THEME_SET_UP,
    THEME_EXTEND,
    THEME_SANDWICH,
    THEME_TAIL,
    THEME_LONG_CHAIN,
    THEME_ALL_CLEAR,
    THEME_DIG,
    THEME_RESCUE,
    THEME_COUNT,
} StonesTheme;
