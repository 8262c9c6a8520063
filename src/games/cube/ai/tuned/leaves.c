#define WIDE_LANES
#include "games/cube/ai/leaves.h"

static void evaluate(const Eval *eval, const U8x16 *boards, int count, int32_t *values) {
    for (int first = 0; first < count; first += LANE_GROUPS) {
        Bytes some = flat_boards_at(boards + first, count - first);
        Ints slides = eval_flat_slides(eval, some, flat_slides(some).boards);
        for (int group = 0; group < min_int(LANE_GROUPS, count - first); group++) {
            int32_t best = NO_MOVE;
            for (int move = 0; move < FLAT_MOVES; move++) {
                best = max_int(best, slides[group * FLAT_MOVES + move]);
            }
            values[first + group] = best;
        }
    }
}

const CubeLeaves TUNED(CUBE_LEAVES) = {evaluate};
