// It takes as many boards at once as the search does at its last ply.
#define WIDE_LANES
#include "games/cube/rules/flat_bench.h"

#include "games/cube/rules/flat_movegen.h"

static uint64_t slide(const U8x16 *boards, int count) {
    ASSERT(count % LANE_GROUPS == 0);
    Longs sums = {0};
    for (int i = 0; i < count; i += LANE_GROUPS) {
        FlatSlides slides = flat_slides(flat_boards_at(boards + i, LANE_GROUPS));
        sums += layers_sum_words(&slides.boards) + 2 * slides.points;
    }
    uint64_t sum = 0;
    for (int i = 0; i < 2 * LANE_GROUPS; i++) {
        sum += sums[i];
    }
    return sum;
}

const FlatBench TUNED(FLAT_BENCH) = {slide};
