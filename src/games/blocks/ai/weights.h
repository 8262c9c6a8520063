// The evaluation's weights. WEIGHT_ATTACK, for a point of attack, sets the scale.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    ATTACK_VALUE = 200,
    COMFORTABLE_HEIGHT = 10,
    SIDE_WELL = 3, // columns, that a builder of combos keeps empty

    // The same in every mode, and not tuned: they make the coach clear lines promptly and avoid
    // needless holds.
    PROMPT_PERFECT_VALUE = 3000,
    PROMPT_LINES_VALUE = 20, // times the square of the lines
    HOLD_VALUE = -10,
};

typedef enum {
    // For each move
    WEIGHT_ATTACK, // for each point of it
    WEIGHT_SINGLE, // clears without a spin
    WEIGHT_DOUBLE,
    WEIGHT_TRIPLE,
    WEIGHT_FOUR,
    WEIGHT_MINI_SPIN, // spins that clear lines, beyond what the lines are worth
    WEIGHT_SPIN_SINGLE,
    WEIGHT_SPIN_DOUBLE,  // or triple
    WEIGHT_COMBO,        // each clear that came right before
    WEIGHT_WASTED_T,     // one that clears nothing by a full spin
    WEIGHT_WASTED_I,     // one that does not clear four lines
    WEIGHT_PASSING_HOLE, // each hole that it leaves, even if a later move clears it

    // For what is in hand
    WEIGHT_BACK_TO_BACK,
    WEIGHT_HELD_T,
    WEIGHT_HELD_I,

    // For the height of the stack
    WEIGHT_GRAIN,   // each
    WEIGHT_HEIGHT,  // each line
    WEIGHT_HIGH,    // the square of the lines above COMFORTABLE_HEIGHT
    WEIGHT_SURPLUS, // each cell of the stack above the lines that end the game

    // For holes
    WEIGHT_HOLE,        // each
    WEIGHT_SEALED_HOLE, // each with no open cell beside it
    WEIGHT_HOLED_LINE,  // each line that has one
    WEIGHT_COVER,       // each grain above one

    // For the surface, leaving out the well
    WEIGHT_STEP_1, // each line by which neighbouring columns differ
    WEIGHT_STEP_2, // each from the second on, besides
    WEIGHT_STEP_3, // each from the third on, besides
    WEIGHT_PIT_2,  // the same for a column that is lower than both of its neighbours
    WEIGHT_PIT_3,
    WEIGHT_PARITY, // how far the surface is from evenly chequered

    // For the well, which is the lowest column
    WEIGHT_WELL_1, // its place, counted from the nearer wall
    WEIGHT_WELL_2,
    WEIGHT_WELL_3,
    WEIGHT_WELL_4,
    WEIGHT_WELL_5,
    WEIGHT_READY_LINE, // each of up to four that an upright I would clear there
    WEIGHT_LEAN_1,     // its two sides differ by 1
    WEIGHT_LEAN_2,
    WEIGHT_LEAN_3,     // or more
    WEIGHT_NOTCH,      // its sides are level, and one has a step that can carry a roof
    WEIGHT_SIDE_GRAIN, // each in the last SIDE_WELL columns, which are then all the well

    // For a roofed slot that a T can spin into
    WEIGHT_SLOT,
    WEIGHT_SLOT_GAP,   // each cell that its two lines still lack
    WEIGHT_SLOT_READY, // they lack none; the rest is judged as if the T had cleared them

    // For garbage, in a mode that digs through it
    WEIGHT_DUG,         // each line that is cleared
    WEIGHT_DIG_COVER_1, // each grain over the hole of the top line
    WEIGHT_DIG_COVER_2,
    WEIGHT_DIG_COVER_3,

    WEIGHT_COUNT,
} BlocksWeight;

// The coach's numbers for one mode.
typedef struct BlocksAiParams {
    bool rewards_spins; // the coach speaks of spins, attack and back-to-back
    int32_t weights[WEIGHT_COUNT];
} BlocksAiParams;

// Tuned by self-play with bench/tune.c. Weights that do not apply to a mode are 0. Ultra penalises
// holes and height more than self-play suggests, because players make more of them than it does.
extern const BlocksAiParams BLOCKS_MARATHON_AI;
extern const BlocksAiParams BLOCKS_SPRINT_AI;
extern const BlocksAiParams BLOCKS_ULTRA_AI;
extern const BlocksAiParams BLOCKS_DIG_AI;
