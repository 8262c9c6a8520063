#include "games/cube/rules/bench.h"

#include "games/cube/rules/movegen.h"

ALWAYS_INLINE uint64_t slide_solid(const CubeBoard *boards, int count, int side) {
    U64x2 sums = {0};
    uint64_t points = 0;
    for (int i = 0; i < count; i++) {
        SolidSlides slides;
        solid_slides(&boards[i], side, &slides);
#pragma GCC unroll 6
        for (Move move = 0; move < CUBE_MOVES; move++) {
            sums += layers_sum_words(&slides.boards[move]);
        }
#pragma GCC unroll 3
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            points += 2 * (uint64_t)merges_points(slides.merges[axis]);
        }
    }
    return sums[0] + sums[1] + points;
}

static uint64_t slide_small(const CubeBoard *boards, int count) {
    return slide_solid(boards, count, CUBE_SIDE - 1);
}

static uint64_t slide_large(const CubeBoard *boards, int count) {
    return slide_solid(boards, count, CUBE_SIDE);
}

const CubeBench TUNED(CUBE_BENCH) = {slide_small, slide_large};
