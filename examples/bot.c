// A bot for all three games. It tries each move, follows it with random play against deals that it
// imagines, and takes the move that did best. The replay goes to standard output.
//
//     cc bot.c $(pkg-config --cflags --libs tsubu) -o bot
//     ./bot cube | tsubu verify -
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tsubu/tsubu.h>

enum {
    SEED = 1,
    GAME_MOVES = 100,
    TRIALS = 10,
    TRIAL_MOVES = 3,
    POINTS_FOR_SURVIVING = 1000,
};

static int32_t check(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "bot: %s\n", tsubu_error_text(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

static uint64_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1;
    return *state >> 32;
}

static int64_t try_move(const tsubu_game *game, tsubu_move move, tsubu_game *sketch,
                        uint64_t *random) {
    tsubu_move moves[TSUBU_MAX_MOVES];
    check(tsubu_sketch(sketch, game));
    check(tsubu_imagine(sketch, next_random(random)));
    check(tsubu_play(sketch, move));
    for (int i = 0; i < TRIAL_MOVES && !tsubu_is_over(sketch); i++) {
        int32_t count = check(tsubu_moves(sketch, moves, TSUBU_MAX_MOVES));
        check(tsubu_play(sketch, moves[next_random(random) % (uint64_t)count]));
    }
    return tsubu_score(sketch) + (tsubu_is_over(sketch) ? 0 : POINTS_FOR_SURVIVING);
}

static tsubu_move choose(tsubu_game *game, tsubu_game *sketch, uint64_t *random) {
    tsubu_move moves[TSUBU_MAX_MOVES];
    int32_t count = check(tsubu_moves(game, moves, TSUBU_MAX_MOVES));
    tsubu_move best = moves[0];
    int64_t best_total = -1;
    for (int32_t i = 0; i < count; i++) {
        int64_t total = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            total += try_move(game, moves[i], sketch, random);
        }
        if (total > best_total) {
            best = moves[i];
            best_total = total;
        }
    }
    return best;
}

static void print_replay(const tsubu_game *game) {
    size_t size = (size_t)check(tsubu_replay(game, NULL, 0)) + 1;
    char *replay = malloc(size);
    check(replay != NULL ? tsubu_replay(game, replay, size) : TSUBU_ERROR_MEMORY);
    fputs(replay, stdout);
    free(replay);
}

int main(int argc, char **argv) {
    tsubu_game *game = NULL;
    char why[TSUBU_MESSAGE_SIZE];
    if (tsubu_new(&game, argc > 1 ? argv[1] : "cube", NULL, NULL, SEED, why, sizeof why) < 0) {
        fprintf(stderr, "bot: %s\n", why);
        return EXIT_FAILURE;
    }
    tsubu_game *sketch = NULL;
    check(tsubu_copy(&sketch, game));
    uint64_t random = 0;
    for (int i = 0; i < GAME_MOVES && !tsubu_is_over(game); i++) {
        check(tsubu_play(game, choose(game, sketch, &random)));
    }
    fprintf(stderr, "score %" PRId64 "\n", tsubu_score(game));
    print_replay(game);
    tsubu_free(sketch);
    tsubu_free(game);
    return EXIT_SUCCESS;
}
