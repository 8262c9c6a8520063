// The benchmark's loop, around the rules' own move.
#include "games/stones/rules/bench.h"

static int64_t fire(const BenchCase *cases, int count, int rounds) {
    int64_t points = 0;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < count; i++) {
            // Hides from the compiler that every round is the same.
            const BenchCase *volatile hidden = &cases[i];
            const BenchCase *bench_case = hidden;
            StonesBoard board = bench_case->board;
            points +=
                stones_play(&board, bench_case->mode, bench_case->pair, bench_case->move, NULL)
                    .points;
        }
    }
    return points;
}

const StonesBench TUNED(STONES_BENCH) = {fire};
