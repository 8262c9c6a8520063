// Tunes a coach's weights by self-play, with an evolution strategy.
//
// Each generation tries pairs of opposite changes to the weights. All play the same fresh seeds, so
// that luck largely cancels, and the weights then move toward the better half.
#include "games/list.h"
#include "hosts/cli/batch.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/sim_options.h"

#include <math.h>
#include <stdio.h>

enum {
    CANDIDATES = 16,
    PARENTS = CANDIDATES / 2,
    MAX_WEIGHTS = 128,
    FIRST_TUNING_SEED = 1000000, // figures are measured on seeds below this
};

// How much of their first size the changes still have in the last generation.
static const double LAST_SCALE = 0.4;

typedef struct {
    int32_t weights[MAX_WEIGHTS];
    double fitness;
} Candidate;

typedef struct {
    Simulation simulation;
    const Tuning *tuning;
    uint64_t games; // for each candidate
    uint64_t seed;  // of this generation's first game
    int threads;
    Random random;
    double centre[MAX_WEIGHTS];
    Candidate candidates[CANDIDATES];
} Tuner;

// The sum of twelve uniform numbers is close enough to a normal one.
static double random_normal(Random *random) {
    double sum = -6;
    for (int i = 0; i < 12; i++) {
        sum += (double)random_next(random) / (double)UINT64_MAX;
    }
    return sum;
}

static void breed(Tuner *tuner, double scale) {
    for (int pair = 0; pair < CANDIDATES; pair += 2) {
        Candidate *twins = &tuner->candidates[pair];
        twins[0].fitness = 0;
        twins[1].fitness = 0;
        for (int i = 0; i < tuner->tuning->weight_count; i++) {
            double change = scale * tuner->tuning->weights[i].step * random_normal(&tuner->random);
            twins[0].weights[i] = (int32_t)lround(tuner->centre[i] + change);
            twins[1].weights[i] = (int32_t)lround(tuner->centre[i] - change);
        }
    }
}

static void play_game(void *context, int64_t index, void *result) {
    const Tuner *tuner = context;
    Simulation simulation = tuner->simulation;
    simulation.weights = tuner->candidates[index % CANDIDATES].weights;
    Position end;
    bool played = simulate_game(&simulation, tuner->seed + (uint64_t)index / CANDIDATES, &end);
    *(double *)result = played ? tuner->tuning->fitness(&end) : NAN;
}

static bool add_fitness(void *context, int64_t index, void *result) {
    Tuner *tuner = context;
    double fitness = *(double *)result;
    tuner->candidates[index % CANDIDATES].fitness += fitness / (double)tuner->games;
    return !isnan(fitness);
}

static int compare_fitness(const void *a, const void *b) {
    double first = ((const Candidate *)a)->fitness;
    double second = ((const Candidate *)b)->fitness;
    return (first < second) - (first > second);
}

static void move_centre(Tuner *tuner) {
    qsort(tuner->candidates, CANDIDATES, sizeof(Candidate), compare_fitness);
    for (int i = 0; i < tuner->tuning->weight_count; i++) {
        double sum = 0;
        double shares = 0;
        for (int rank = 0; rank < PARENTS; rank++) {
            double share = log((double)PARENTS + 0.5) - log(rank + 1);
            sum += share * tuner->candidates[rank].weights[i];
            shares += share;
        }
        tuner->centre[i] = sum / shares;
    }
}

static void report(const Tuner *tuner, uint64_t generation) {
    double mean = 0;
    for (int i = 0; i < CANDIDATES; i++) {
        mean += tuner->candidates[i].fitness / (double)CANDIDATES;
    }
    printf("generation %d: mean %.4f, best %.4f\n ", (int)generation + 1, mean,
           tuner->candidates[0].fitness);
    for (int i = 0; i < tuner->tuning->weight_count; i++) {
        printf(" %s=%ld", tuner->tuning->weights[i].name, lround(tuner->centre[i]));
    }
    putchar('\n');
    fflush(stdout);
}

static bool tune(Tuner *tuner, uint64_t generations) {
    for (int i = 0; i < tuner->tuning->weight_count; i++) {
        tuner->centre[i] = tuner->tuning->own_weights(tuner->simulation.variant)[i];
    }
    for (uint64_t generation = 0; generation < generations; generation++) {
        breed(tuner, pow(LAST_SCALE, (double)generation / (double)generations));
        int64_t count = CANDIDATES * (int64_t)tuner->games;
        Batch batch = {count, tuner->threads, sizeof(double), tuner, play_game, add_fitness, NULL};
        if (!batch_run(&batch)) {
            complain("out of memory");
            return false;
        }
        move_centre(tuner);
        report(tuner, generation);
        tuner->seed += tuner->games;
    }
    return true;
}

int main(int argc, char **argv) {
    Call call = {0};
    Tuner tuner = {.games = 8, .seed = FIRST_TUNING_SEED};
    uint64_t generations = 20;
    if (!options_parse(argc, argv, &call) || call.operand_count != 2 ||
        !span_to_number(span_of(call.operands[1]), &generations)) {
        fputs("Usage: tune GAME GENERATIONS, with the options of tsubu sim.\n"
              "Each of 16 candidates plays --games games a generation.\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    if (!options_read_simulation(&call, &tuner.simulation) ||
        !options_read_threads(&call, &tuner.threads) ||
        !options_read_number(&call, OPTION_GAMES, 1, INT32_MAX, &tuner.games) ||
        !options_read_number(&call, OPTION_SEED, FIRST_TUNING_SEED, UINT64_MAX, &tuner.seed)) {
        return STATUS_BAD_INPUT;
    }
    tuner.simulation.player = PLAYER_COACH;
    tuner.tuning = games_tuning(tuner.simulation.game);
    tuner.random = random_new(tuner.seed, STREAM_PLAYER);
    if (tuner.tuning->weight_count > MAX_WEIGHTS) {
        complain("the coach has more than %d weights", MAX_WEIGHTS);
        return STATUS_BAD_INPUT;
    }
    return tune(&tuner, generations) ? STATUS_DONE : STATUS_BAD_INPUT;
}
