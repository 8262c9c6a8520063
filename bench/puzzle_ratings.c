// Checks the ratings of puzzles: how many in each band the short-sighted solvers solve.
//
// Usage: puzzle_ratings GAME
#include "analysis/puzzles/miner.h"
#include "oracles/short_sighted.h"

#include <stdio.h>

enum {
    BANDS = 5,
    BAND_WIDTH = 350,
    LOWEST = 450,
    PUZZLES = 500,
};

typedef struct {
    int puzzles;
    int solved[SIGHT_COUNT];
} Band;

static void print_band(const Band *band, int index) {
    int all = 0;
    printf("from %4d, %3d puzzles:", LOWEST + index * BAND_WIDTH, band->puzzles);
    for (int sight = 0; sight < SIGHT_COUNT; sight++) {
        printf("  %dx%-2d %3d%%", SIGHTS[sight].depth, SIGHTS[sight].width,
               100 * band->solved[sight] / max_int(band->puzzles, 1));
        all += band->solved[sight];
    }
    printf("  all %3d%%\n", 100 * all / SIGHT_COUNT / max_int(band->puzzles, 1));
}

int main(int argc, char **argv) {
    const Game *game = argc == 2 ? games_named(span_of(argv[1])) : NULL;
    if (game == NULL) {
        fputs("usage: puzzle_ratings GAME\n", stderr);
        return EXIT_FAILURE;
    }
    Miner *miner = miner_new(game);
    Coach *coach = coach_new(game);
    Band bands[BANDS] = {0};
    for (int i = 0; i < PUZZLES && miner != NULL && coach != NULL; i++) {
        PuzzleWish wish = {(uint64_t)i, .rating = LOWEST + i * BANDS * BAND_WIDTH / PUZZLES,
                           .theme = NO_THEME};
        RatedPuzzle rated;
        miner_find(miner, &wish, &rated);
        Puzzle puzzle = rated_puzzle_open(game, &rated);
        Band *band = &bands[clamp_int((rated.rating - LOWEST) / BAND_WIDTH, 0, BANDS - 1)];
        band->puzzles++;
        for (int sight = 0; sight < SIGHT_COUNT; sight++) {
            band->solved[sight] += short_sighted_solves(coach, &puzzle, SIGHTS[sight]);
        }
    }
    for (int band = 0; band < BANDS; band++) {
        print_band(&bands[band], band);
    }
    miner_free(miner);
    coach_free(coach);
    return EXIT_SUCCESS;
}
