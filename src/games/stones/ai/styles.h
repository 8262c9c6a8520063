// What sets each computer rival apart: what it sees, what it is after, and how it goes wrong.
#pragma once

#include "engine/versus.h"
#include "games/stones/ai/weights.h"

enum {
    MOST_TASTES = 4,
};

// Takes the place of one of the coach's weights. A value of 0 ends a list.
typedef struct {
    StonesWeight weight;
    int32_t value;
} Taste;

typedef struct {
    int nodes;      // on a full board
    int sight;      // it thinks only so many pairs ahead; 0 for as many as suit its nodes
    int goal;       // it fires as soon as it has so many links; 0 to build until the board is full
    int heap;       // it piles so many stones at the sides before it looks at their colours
    int overlooks;  // it does not notice so much nuisance
    int misdrops;   // in a hundred moves
    bool panics;    // under nuisance it pops what it can, and its hands shake
    bool finishes;  // it fires when the other board has no answer
    int least_gain; // for which it harasses; 0 if it never does
    Taste tastes[MOST_TASTES];
} RivalStyle;

extern const RivalStyle STONES_RIVAL_STYLES[RIVAL_LEVELS];
