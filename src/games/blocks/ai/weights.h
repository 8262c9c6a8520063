// What the coach likes and dislikes. W_ATTACK, for a point of attack, sets the scale.
#pragma once

#include <stdint.h>

enum {
    COMFORTABLE_HEIGHT = 10,

    // The same in every mode, and not tuned: they are what a player expects of advice.
    PROMPT_PERFECT_VALUE = 3000,
    PROMPT_LINES_VALUE = 20, // times the square of the lines
    HOLD_VALUE = -10,
};

typedef enum {
    // For each move
    W_ATTACK, // for each point of it
    W_SINGLE, // clears without a spin
    W_DOUBLE,
    W_TRIPLE,
    W_FOUR,
    W_MINI_SPIN, // spins that clear lines, beyond what the lines are worth
    W_SPIN_SINGLE,
    W_SPIN_DOUBLE,  // or triple
    W_WASTED_T,     // one that clears nothing by a full spin
    W_WASTED_I,     // one that does not clear four lines
    W_PASSING_HOLE, // each hole that it leaves, even if a later move mends it

    // For what is in hand
    W_BACK_TO_BACK,
    W_HELD_T,
    W_HELD_I,

    // For the height of the stack
    W_GRAIN,   // each
    W_HEIGHT,  // each line
    W_HIGH,    // the square of the lines above COMFORTABLE_HEIGHT
    W_SURPLUS, // each cell of the stack above the lines that end the game

    // For holes
    W_HOLE,        // each
    W_SEALED_HOLE, // each with no open cell beside it
    W_HOLED_LINE,  // each line that has one
    W_COVER,       // each grain above one

    // For the surface, leaving out the well
    W_STEP_1, // each line by which neighbouring columns differ
    W_STEP_2, // each from the second on, besides
    W_STEP_3, // each from the third on, besides
    W_PIT_2,  // the same for a column that is lower than both of its neighbours
    W_PIT_3,
    W_PARITY, // how far the surface is from evenly chequered

    // For the well, which is the lowest column
    W_WELL_1, // its place, counted from the nearer wall
    W_WELL_2,
    W_WELL_3,
    W_WELL_4,
    W_WELL_5,
    W_READY_LINE, // each of up to four that an upright I would clear there
    W_LEAN_1,     // its two sides differ by 1
    W_LEAN_2,
    W_LEAN_3, // or more
    W_NOTCH,  // its sides are level, and one has a step that can carry a roof

    // For a roofed slot that a T can spin into
    W_SLOT,
    W_SLOT_GAP,   // each cell that its two lines still lack
    W_SLOT_READY, // they lack none; the rest is judged as if the T had cleared them

    WEIGHT_COUNT,
} WeightName;

// Tuned by self-play with bench/tune.c. Those that mean nothing in a mode are then left at 0, and
// ultra minds holes and height more than its own clean games need, since players do make them.
const int32_t *blocks_weights(int variant);
