// The themes of the puzzles of Blocks.
#pragma once

#include "games/blocks/game.h"

typedef enum {
    THEME_T_SPIN_SINGLE,
    THEME_T_SPIN_DOUBLE,
    THEME_FOUR_LINES,
    THEME_PERFECT_CLEAR,
    THEME_TWIST,
    THEME_DIG,
    THEME_RESCUE,
    THEME_COUNT,
} BlocksTheme;
