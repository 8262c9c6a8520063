// Colours and styles that hold up in 256 colours, in 8, and in none.
#pragma once

#include "base/phrases.h"

typedef enum {
    DEPTH_NONE,
    DEPTH_BASIC,
    DEPTH_RICH,
} ColourDepth;

typedef struct {
    ColourDepth depth;
    bool plain; // ASCII stands in for lines, blocks, arrows and all other narrow characters
    Language language;
} Look;

enum {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE
};

// One of xterm's 256, and one of the eight for terminals that have no more.
typedef int Colour;
#define COLOUR(rich, basic) ((basic) << 8 | (rich))

enum {
    SHOW_THROUGH = -1, // as a ground: whatever is there already
    NIGHT = COLOUR(233, BLACK),
    WELL = COLOUR(232, BLACK),
    SHEET = COLOUR(235, BLACK),
    RAISED = COLOUR(238, BLACK),
    GRID = COLOUR(237, WHITE),
    FRAME = COLOUR(60, WHITE),
    MUTED = COLOUR(244, WHITE),
    SOFT = COLOUR(103, WHITE),
    PROSE = COLOUR(252, WHITE),
    PAPER = COLOUR(230, WHITE),
    ACCENT = COLOUR(209, YELLOW),
    GOOD = COLOUR(78, GREEN),
    ALARM = COLOUR(203, RED),
    EMBER = COLOUR(160, RED),
};

enum {
    BOLD = 1 << 0,
    FAINT = 1 << 1, // dim, where there are too few colours to say so
    SOLID = 1 << 2, // reversed, where there are none
    UNDERLINED = 1 << 3,
};

typedef struct {
    Colour ink;
    Colour ground;
    unsigned traits;
} Style;

static inline int colour_number(Colour colour, ColourDepth depth) {
    return depth == DEPTH_RICH ? colour & 0xFF : colour >> 8;
}

static inline Style in(Colour ink) {
    return (Style){ink, SHOW_THROUGH, ink == GRID || ink == FRAME || ink == MUTED ? FAINT : 0};
}

static inline Style in_bold(Colour ink) {
    return (Style){ink, SHOW_THROUGH, BOLD};
}

static inline Style on(Colour ground) {
    return (Style){PROSE, ground, 0};
}

// Of whatever is chosen in a list.
static inline Style chosen_style(void) {
    return (Style){NIGHT, ACCENT, BOLD | SOLID};
}
