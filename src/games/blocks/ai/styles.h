// How each computer rival sees the game, and what it likes. Its pace is in versus.c.
#pragma once

#include "engine/versus.h"

typedef enum {
    SKILL_HOLD = 1 << 0,
    SKILL_TUCKS = 1 << 1,   // and spins
    SKILL_METER = 1 << 2,   // it notices what it owes
    SKILL_NETWORK = 1 << 3, // it values stacks by the network, and only clears by its weights
    SKILL_READING = 1 << 4, // it looks at the other board
} Skill;

typedef struct {
    int sight; // how many pieces it plans
    int nodes;
    unsigned skills;
    int misdrops; // in a thousand pieces
    const int32_t *weights;
    // It turns to these in a combo, and once its stack is `nerve` lines high. Null if it never
    // does.
    const int32_t *hurried_weights;
    int nerve;
} RivalStyle;

// The weakest first.
extern const RivalStyle BLOCKS_RIVAL_STYLES[RIVAL_LEVELS];
