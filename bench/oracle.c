// Times the tests' plain oracle on the boards of the cube's benchmarks. It prints what
// `tsubu bench --json` does. Only the oracle's slide and a copy of the cells in use are timed.
#include "oracles/oracle.h"
#include "games/cube/game.h"
#include "games/cube/rules/bench.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static const double LEAST_SECONDS = 0.5;

// In the order of the tuning's benchmarks.
static const struct {
    const char *name;
    int side;
    int depth;
} SIZES[] = {{"oracle.slide.flat", 4, 1}, {"oracle.slide.3", 3, 3}, {"oracle.slide.4", 4, 4}};

typedef struct {
    BenchBoards work;
    int64_t cells[BENCH_BOARDS][CUBE_CELLS];
    Plain plain;
} Trial;

static void convert_boards(Trial *trial) {
    const Plain *plain = &trial->plain;
    for (int board = 0; board < BENCH_BOARDS; board++) {
        for (int i = 0; i < plain->width * plain->height * plain->depth; i++) {
            int row = i / plain->width;
            int cell = cube_cell(i % plain->width, row % plain->height, row / plain->height);
            uint8_t power = trial->work.boards[board].cells[cell];
            trial->cells[board][i] = power == 0 ? 0 : (int64_t)1 << power;
        }
    }
}

// Returns the number of slides.
static int run_round(Trial *trial) {
    Plain *plain = &trial->plain;
    size_t bytes = sizeof(int64_t) * (size_t)(plain->width * plain->height * plain->depth);
    int moves = plain->depth == 1 ? 4 : CUBE_MOVES;
    for (int board = 0; board < BENCH_BOARDS; board++) {
        for (int move = 0; move < moves; move++) {
            memcpy(plain->cells, trial->cells[board], bytes);
            cube_oracle_slide(plain, move / 2, "+-"[move % 2]);
        }
    }
    return BENCH_BOARDS * moves;
}

static double slides_per_second(Trial *trial) {
    clock_t start = clock();
    double slides = 0;
    double seconds = 0;
    while (seconds < LEAST_SECONDS) {
        slides += run_round(trial);
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    return slides / seconds;
}

int main(void) {
    Trial *trial = calloc(1, sizeof(Trial));
    if (trial == NULL) {
        fputs("oracle: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        trial->plain =
            (Plain){.width = SIZES[i].side, .height = SIZES[i].side, .depth = SIZES[i].depth};
        CUBE_TUNING.benchmarks[i].prepare(&trial->work);
        convert_boards(trial);
        printf("{\"name\":\"%s\",\"per_second\":%.0f}\n", SIZES[i].name, slides_per_second(trial));
    }
    free(trial);
    return EXIT_SUCCESS;
}
