// The last ply of the search of a flat board, where most of its nodes are.
#pragma once

#include "games/cube/ai/line_eval.h"

typedef struct {
    // Gives each board the value of its best slide, or NO_MOVE if it has none.
    void (*evaluate)(const Eval *eval, const U8x16 *boards, int count, int32_t *values);
} CubeLeaves;

DECLARE_TUNED(CubeLeaves, CUBE_LEAVES);
