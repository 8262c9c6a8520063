// Measures each recipe for puzzles: how long one takes to find, and the ratings that it gives.
//
// Usage: recipes GAME [COUNT]
#include "analysis/puzzles/miner.h"

#include <stdio.h>
#include <time.h>

enum {
    MOST_PUZZLES = 1000,
    USUAL_PUZZLES = 40,
    SEEDS_APART = 1 << 24,
};

static int lowest_first(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

static void measure(Miner *miner, int index, int count) {
    const Game *game = miner_game(miner);
    const Recipe *recipe = &games_mining(game)->recipes[index];
    int ratings[MOST_PUZZLES];
    int themes = 0;
    clock_t began = clock();
    for (int i = 0; i < count; i++) {
        RatedPuzzle rated;
        PuzzleWish wish = {(uint64_t)(i + 1) * SEEDS_APART + (uint64_t)index, .is_exact = true};
        // A recipe also turns up puzzles of other themes.
        while (miner_find(miner, &wish, &rated) && !themes_have(rated.themes, recipe->theme)) {
            wish.seed = rated.seed + MOST_RECIPES;
        }
        ratings[i] = rated.rating;
        themes += count_bits(rated.themes);
    }
    qsort(ratings, (size_t)count, sizeof ratings[0], lowest_first);
    printf("%2d %-15s %d moves %7.1f ms  rating %4d: %4d %4d %4d  themes %.1f\n", index,
           games_syllabus(game)->themes[recipe->theme], recipe->moves,
           1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / count, recipe->rating,
           ratings[count / 10], ratings[count / 2], ratings[count * 9 / 10],
           (double)themes / count);
    fflush(stdout);
}

int main(int argc, char **argv) {
    const Game *game = argc > 1 ? games_named(span_of(argv[1])) : NULL;
    uint64_t count = USUAL_PUZZLES;
    Miner *miner = game != NULL ? miner_new(game) : NULL;
    if (miner == NULL || (argc > 2 && !span_to_number(span_of(argv[2]), &count))) {
        fputs("usage: recipes GAME [COUNT]\n", stderr);
        miner_free(miner);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < games_mining(game)->recipe_count; i++) {
        measure(miner, i, clamp_int((int)count, 1, MOST_PUZZLES));
    }
    miner_free(miner);
    return EXIT_SUCCESS;
}
