// Learns what a stack of Blocks goes on to gain, by least squares over self-play, and prints the
// weights for src/games/blocks/ai/leaf_value.c.
#include "games/blocks/ai/leaf_value.h"

#include "games/blocks/ai/bag.h"
#include "games/blocks/game.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_SEED = 1000000,
    GAMES = 2000,
    GAME_MOVES = 48,
    SAMPLE_GAP = 4, // moves
    FEWEST_GARBAGE_LINES = 5,
    SLIP_RATES = 8,
    SLIP_STEP = 3, // per cent of moves that are made at random, from one rate to the next
};

// The normal equations, with their right-hand side in the last column.
typedef double Equations[LEAF_TERMS][LEAF_TERMS + 1];

static void add_sample(const Playout *playout, Future future, Equations equations) {
    int terms[LEAF_TERMS + 1];
    leaf_value_measure(playout->mode, &future, terms);
    future.chance = CERTAIN;
    Futures futures = {1, {future}};
    int moves = future.node.moves + leaf_value_of(playout->mode)->moves;
    TUNED_AT(BLOCKS_PLAYOUT, cpu_best())->advance(playout, &futures, moves, PERSON_WIDTH);
    terms[LEAF_TERMS] = futures.list[0].gain - future.gain;
    for (int row = 0; row < LEAF_TERMS; row++) {
        for (int column = 0; column <= LEAF_TERMS; column++) {
            equations[row][column] += (double)terms[row] * terms[column];
        }
    }
}

// No garbage rises in a play-out, so a sample needs enough of it left to dig.
static bool goes_on(const Node *node) {
    return !node->lost && (!node->digs || node->garbage_lines >= FEWEST_GARBAGE_LINES);
}

static void play_game(int variant, int game, Equations equations) {
    const BlocksPlayout *engine = TUNED_AT(BLOCKS_PLAYOUT, cpu_best());
    Random random = random_new(FIRST_SEED + (uint64_t)game, STREAM_PLAYER);
    Position start = game_start(&BLOCKS, variant, 1);
    Dealer dealer = dealer_new(FIRST_SEED + (uint64_t)game);
    BLOCKS.rules->deal(&start, &dealer, NULL);
    Queue queue;
    Playout playout = {blocks_mode(&start), &queue, random_next(&random), .overlooks_tucks = true};
    bag_imagine(&(BagCount){0}, &random, GAME_MOVES + leaf_value_of(playout.mode)->moves + 2,
                &queue);
    Futures futures = {1, {future_of(&start)}};
    Future *now = &futures.list[0];
    now->node.lines_left = INT_MAX;
    for (int move = 1; move <= GAME_MOVES && goes_on(&now->node); move++) {
        if (random_below(&random, 100) < game % SLIP_RATES * SLIP_STEP) {
            MoveList list;
            node_list_moves(&now->node, &queue, &list);
            engine->play(&playout, now, list.moves[random_below(&random, list.count)]);
            futures.count = 1;
        } else {
            engine->advance(&playout, &futures, move, PERSON_WIDTH);
        }
        if (move % SAMPLE_GAP == 0 && goes_on(&now->node)) {
            add_sample(&playout, *now, equations);
        }
    }
}

// Gauss-Jordan elimination. A term that is always 0 gets no weight.
static void solve(Equations equations) {
    for (int pivot = 0; pivot < LEAF_TERMS; pivot++) {
        equations[pivot][pivot] += 1;
        for (int row = 0; row < LEAF_TERMS; row++) {
            double factor = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
            for (int column = 0; column <= LEAF_TERMS; column++) {
                equations[row][column] -= factor * equations[pivot][column];
            }
        }
    }
}

// For every mode, or the one that is named.
int main(int argc, char **argv) {
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        if (argc > 1 && strcmp(argv[1], BLOCKS.variants[variant].mode) != 0) {
            continue;
        }
        Equations equations = {{0}};
        for (int game = 0; game < GAMES; game++) {
            play_game(variant, game, equations);
        }
        solve(equations);
        printf("%s:", BLOCKS.variants[variant].mode);
        for (int i = 0; i < LEAF_TERMS; i++) {
            printf(" %.0f", LEAF_DIVISOR * equations[i][LEAF_TERMS] / equations[i][i]);
        }
        putchar('\n');
    }
    return 0;
}
