// Learns the cube's chances by self-play, with TD(lambda). Run it again whenever a mode, the player
// of human.h or the traits of chance.h change:
//     build/tools/bench/learn_cube | clang-format > src/games/cube/ai/chance_weights.c
#include "games/cube/ai/chance.h"
#include "games/cube/game.h"
#include "hosts/cli/options.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_SEED = 1000000,
    MOST_STEPS = 1 << 14, // toward one target
    MOVES_APART = 3,      // between the boards that are learned from
    LIVES = 10,
    STEPS_TAKEN_BACK = 8,
    POOL_SIZE = 1 << 13,
    DEFAULT_MOVES = 8000000,
};

static const double LAMBDA = 0.97;
static const double FIRST_RATE = 0.5;
static const double FIRST_STAGE_WEIGHT = -2;
static const double TINY = 1e-4;
// Draws weights toward 0, so that a trait of which little is known makes little difference.
static const double SHRINKING = 0.00002;

typedef struct {
    Slid slid;
    bool is_astray; // a random move followed, so what came after says nothing of this board
} Step;

typedef struct {
    Traits traits;
    double outcome;
} Example;

typedef struct {
    int variant;
    Random random;
    int64_t moves_left;
    double rate;
    double weights[TRAIT_COUNT]; // in doublings of the odds
    double squares[TRAIT_COUNT]; // of each weight's gradients, for AdaGrad
    Step steps[MOST_STEPS];
    // Examples wait here, to be learned in a random order. Taken a game at a time, they would pull
    // the weights toward short games, which are the lost ones.
    Example pool[POOL_SIZE];
} Learner;

static double logistic(double weight) {
    return 1 / (1 + exp2(-weight));
}

static double safety_of(const Learner *learner, const Traits *traits) {
    double sum = 0;
    for (int i = 0; i < traits->count; i++) {
        sum += learner->weights[traits->list[i]];
    }
    return logistic(sum);
}

static double prospect_of(const Learner *learner, const Traits *traits) {
    double sum = learner->weights[traits->progress];
    for (int i = 0; i < LEADERS; i++) {
        sum += learner->weights[traits->leaders[i]];
    }
    return logistic(sum);
}

static void nudge(Learner *learner, int trait, double gradient) {
    learner->squares[trait] += gradient * gradient;
    learner->weights[trait] += learner->rate * gradient / sqrt(TINY + learner->squares[trait]);
}

// One step down the cross-entropy.
static void correct(Learner *learner, const Example *example) {
    const Traits *traits = &example->traits;
    double safety = safety_of(learner, traits);
    double prospect = prospect_of(learner, traits);
    double error = (example->outcome - safety * prospect) / (TINY + 1 - safety * prospect);
    nudge(learner, traits->progress, error * (1 - prospect));
    for (int i = 0; i < LEADERS; i++) {
        double pull = SHRINKING * learner->weights[traits->leaders[i]];
        nudge(learner, traits->leaders[i], error * (1 - prospect) - pull);
    }
    int counts[TRAIT_COUNT] = {0};
    for (int i = 0; i < traits->count; i++) {
        counts[traits->list[i]]++;
    }
    for (int i = 0; i < traits->count; i++) {
        int trait = traits->list[i];
        if (counts[trait] > 0) {
            double pull = SHRINKING * learner->weights[trait];
            nudge(learner, trait, error * (1 - safety) * counts[trait] - pull);
            counts[trait] = 0;
        }
    }
}

static void add_example(Learner *learner, const Traits *traits, double outcome) {
    Example *example = &learner->pool[random_below(&learner->random, POOL_SIZE)];
    if (example->traits.count > 0) {
        correct(learner, example);
    }
    *example = (Example){*traits, outcome};
}

static void learn_backward(Learner *learner, const Human *human, int count, double outcome) {
    for (const Step *step = learner->steps + count; step-- > learner->steps;) {
        Traits traits;
        cube_list_traits(human, &step->slid.board, &traits);
        double chance = safety_of(learner, &traits) * prospect_of(learner, &traits);
        if (step->is_astray) {
            outcome = chance;
        } else {
            add_example(learner, &traits, outcome);
            outcome = LAMBDA * outcome + (1 - LAMBDA) * chance;
        }
    }
}

// Plays for one target and learns from it. Random moves lead to the boards of weaker players. If it
// loses, the last moves are taken back.
static bool reach_target(Learner *learner, const Human *human, Slid *slid, int random_percent) {
    int count = 0;
    bool is_alive = true;
    for (int moves = 0; is_alive && !board_has_power(&slid->board, human->target); moves++) {
        if (moves % MOVES_APART == 0 && count < MOST_STEPS) {
            learner->steps[count++] = (Step){.slid = *slid};
        }
        Move wanted = CUBE_MOVES;
        if (random_below(&learner->random, 100) < random_percent) {
            wanted = (Move)random_below(&learner->random, CUBE_MOVES);
            learner->steps[count - 1].is_astray = true;
        }
        is_alive = human_play(human, slid, wanted, &learner->random) != CUBE_MOVES;
        learner->moves_left--;
    }
    learn_backward(learner, human, count, is_alive);
    if (!is_alive) {
        *slid = learner->steps[max_int(count - STEPS_TAKEN_BACK, 0)].slid;
    }
    return is_alive;
}

// Its lives lead to the boards of stronger players. Returns whether it reached the goal on the
// first.
static bool play_game(Learner *learner, int random_percent) {
    Position position = game_start(&CUBE, learner->variant, 1);
    Slid slid = {0};
    Human human = cube_human(&position, cpu_best());
    bool has_won = false;
    for (int deaths = 0; deaths < LIVES;) {
        if (reach_target(learner, &human, &slid, random_percent)) {
            has_won |= deaths == 0;
            human.target++;
        } else {
            deaths++;
        }
    }
    return has_won;
}

static void learn(Learner *learner, int64_t moves) {
    static const int RANDOM_PERCENTS[] = {0, 0, 10, 30};
    int plain_games = 0;
    int wins = 0;
    learner->moves_left = moves;
    // The player seldom reaches the last stages, and must not be given an even chance there.
    for (int step = 0; step < STAGES * STAGE_STEPS; step++) {
        int stage = step / STAGE_STEPS;
        learner->weights[TRAIT_PROGRESS + step] = FIRST_STAGE_WEIGHT * stage;
    }
    for (int game = 0; learner->moves_left > 0; game++) {
        int random_percent = RANDOM_PERCENTS[game % COUNT_OF(RANDOM_PERCENTS)];
        learner->rate = FIRST_RATE * (double)learner->moves_left / (double)moves;
        bool has_won = play_game(learner, random_percent);
        plain_games += random_percent == 0;
        wins += random_percent == 0 && has_won;
    }
    const Variant *variant = &CUBE.variants[learner->variant];
    printf("// %s %s: the player reached the goal in %d%% of %d games.\n{", variant->size,
           variant->mode, 100 * wins / max_int(plain_games, 1), plain_games);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        printf("%s%ld", trait > 0 ? ", " : "", lround(learner->weights[trait] * ODDS_UNIT));
    }
    puts("},");
}

int main(int argc, char **argv) {
    Call call = {0};
    uint64_t moves = DEFAULT_MOVES;
    if (!options_parse(argc, argv, &call) || call.operand_count != 0 ||
        !options_read_number(&call, OPTION_MAX_MOVES, 1, INT32_MAX, &moves)) {
        fputs("Usage: learn_cube [--max-moves N], for each mode.\n", stderr);
        return STATUS_BAD_INPUT;
    }
    Learner *learner = malloc(sizeof(Learner));
    if (learner == NULL) {
        fputs("learn_cube: out of memory\n", stderr);
        return STATUS_BAD_INPUT;
    }
    puts("// Printed by bench/learn_cube.c.\n#include \"games/cube/ai/chance.h\"\n");
    puts("const int16_t CUBE_TRAIT_WEIGHTS[][TRAIT_COUNT] = {");
    for (int variant = 0; variant < CUBE.variant_count; variant++) {
        memset(learner, 0, sizeof(Learner));
        learner->variant = variant;
        learner->random = random_new(FIRST_SEED, STREAM_DEAL);
        learn(learner, (int64_t)moves);
    }
    puts("};");
    free(learner);
    return STATUS_DONE;
}
