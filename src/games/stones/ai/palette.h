// The colours that the coach expects to be dealt.
#pragma once

#include "games/stones/rules/rules.h"

typedef struct {
    Stone colours[DEALT_COLOURS];
    Stone last; // the highest that is in play
} Palette;

// A game from elsewhere may have purple in the place of one of the usual four.
Palette palette_of(const Position *position);

// Translates a pair of the usual colours.
static inline uint8_t palette_pair(const Palette *palette, uint8_t pair) {
    return pair_of(palette->colours[pivot_colour(pair) - STONE_RED],
                   palette->colours[child_colour(pair) - STONE_RED]);
}
