// A board's slides with their static evaluation, for the files in tuned/.
#pragma once

#include "games/cube/ai/eval.h"

// Each slide of a board, before glitches age, and its static evaluation.
typedef struct {
    CubeBoard boards[CUBE_MOVES];
    int32_t values[CUBE_MOVES];
} Successors;

static inline void list_flat_successors(const Eval *eval, U8x16 board, Successors *successors) {
    CubeBoard slid = flat_slides(board).boards;
    Ints values = eval_flat_slides(eval, board, slid);
    for (Move move = 0; move < FLAT_MOVES; move++) {
        successors->boards[move] = (CubeBoard){{slid.layers[move]}};
        successors->values[move] = values[move];
    }
    for (Move move = FLAT_MOVES; move < CUBE_MOVES; move++) {
        successors->values[move] = NO_MOVE;
    }
}

ALWAYS_INLINE void list_solid_successors(const Eval *eval, const CubeBoard *board, int side,
                                         Successors *successors) {
    SolidSlides slides;
    KEEP_ROLLED
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        solid_slides_along(board, axis, side, &slides);
    }
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        successors->boards[move] = slides.boards[move];
        successors->values[move] = cube_equals(&slides.boards[move], board)
                                       ? NO_MOVE
                                       : eval_cube(eval, slides.boards[move], side);
    }
}

static inline void list_successors_in(const CubeMode *mode, const Eval *eval,
                                      const CubeBoard *board, Successors *successors) {
    if (cube_is_flat(mode)) {
        list_flat_successors(eval, board->layers[0], successors);
    } else if (mode->size[AXIS_X] == CUBE_SIDE) {
        list_solid_successors(eval, board, CUBE_SIDE, successors);
    } else {
        list_solid_successors(eval, board, CUBE_SIDE - 1, successors);
    }
}

static inline Move best_by_eval(const Successors *successors) {
    Move best = 0;
    KEEP_ROLLED
    for (Move move = 1; move < CUBE_MOVES; move++) {
        best = successors->values[move] > successors->values[best] ? move : best;
    }
    return best;
}
