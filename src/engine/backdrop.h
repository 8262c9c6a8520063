// The backgrounds of a game with levels: traditional Japanese patterns, a new one at each level.
#pragma once

#include "base/numbers.h"

enum {
    BACKDROP_COUNT = 10,
};

// The height of a tile `width` pixels wide. Levels count from 1.
int backdrop_height(int level, int width);

// Paints one tile, which repeats without a seam, as RGBA bytes from the top left. It is a
// translucent colour, so it suits a light page and a dark one.
void backdrop_paint(int level, int width, uint8_t *pixels);
