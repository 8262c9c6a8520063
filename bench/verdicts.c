// Whether the coach's verdicts hold: that accuracy follows the results of scripted styles, that
// planted blunders are found, and that faults stand when they are weighed at greater length.
#include "analysis/review.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/options.h"
#include "hosts/cli/sim_options.h"
#include "styles/styles.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_STYLES = 16,
    PLAYED_A_REVIEWED_GAME = 10,
    LONGER_PERCENT = 3000,
    PLANTING_GAP = 3, // moves, so that one weakness is not planted in again and again
};

typedef struct {
    Simulation simulation;
    const Styles *styles;
    Coach *coach;
    uint64_t seed;
    uint64_t games;
} Bench;

typedef struct {
    double accuracy;
    int moves;
    int faults; // mistakes and blunders
    double seconds;
} Sample;

// Called with each move as it is graded.
typedef void Inspector(Bench *bench, const Review *review, const ReviewedMove *move, int *counts);

static void must(bool has_memory) {
    if (!has_memory) {
        fputs("verdicts: out of memory\n", stderr);
        exit(STATUS_BAD_INPUT);
    }
}

// A null style plays at random.
static Simulation simulation_of(const Bench *bench, const Style *style) {
    Simulation simulation = bench->simulation;
    simulation.player = PLAYER_RANDOM;
    simulation.style = style != NULL ? style->choose : NULL;
    return simulation;
}

// One game's result is mostly luck, and playing costs far less than reviewing.
static double mean_result(const Bench *bench, const Style *style) {
    Simulation simulation = simulation_of(bench, style);
    uint64_t games = bench->games * PLAYED_A_REVIEWED_GAME;
    double sum = 0;
    for (uint64_t i = 0; i < games; i++) {
        Position end;
        must(simulate_game(&simulation, bench->seed + i, &end));
        sum += (double)bench->styles->result(&end);
    }
    return sum / (double)games;
}

static Sample review_games(Bench *bench, Simulation simulation, Inspector *inspect, int *counts) {
    Sample sample = {0};
    for (uint64_t i = 0; i < bench->games; i++) {
        Session session;
        Review review;
        must(simulate_session(&simulation, bench->seed + i, &session));
        double start = machine_thread_seconds();
        review_begin(&review, &session, bench->coach, EFFORT_NORMAL);
        for (ReviewedMove move; review_next(&review, &move);) {
            sample.moves++;
            sample.faults += move.graded.grade >= GRADE_MISTAKE;
            if (inspect != NULL) {
                inspect(bench, &review, &move, counts);
            }
        }
        must(!review.failed);
        sample.seconds += machine_thread_seconds() - start;
        sample.accuracy += review_accuracy(&review.totals) / (double)bench->games;
        session_close(&session);
    }
    return sample;
}

// From 1, with equals sharing the mean of their ranks.
static double rank_of(const double *values, int count, int index) {
    double rank = 0.5;
    for (int i = 0; i < count; i++) {
        rank += values[i] < values[index] ? 1 : 0.5 * (values[i] == values[index]);
    }
    return rank;
}

// Spearman's.
static double rank_correlation(const double *first, const double *second, int count) {
    double squares = 0;
    for (int i = 0; i < count; i++) {
        double gap = rank_of(first, count, i) - rank_of(second, count, i);
        squares += gap * gap;
    }
    return 1 - 6 * squares / (count * ((double)count * count - 1));
}

static void print_sample(const char *name, Sample sample, double result) {
    int moves = max_int(sample.moves, 1);
    printf("%-16s %8.1f %10.1f %7d %7.1f%% %9.1f\n", name, sample.accuracy, result, sample.moves,
           100.0 * sample.faults / moves, 1000 * sample.seconds / moves);
    fflush(stdout);
}

static void measure_styles(Bench *bench) {
    const Styles *styles = bench->styles;
    ASSERT(styles->count <= MOST_STYLES);
    double accuracies[MOST_STYLES] = {0};
    double results[MOST_STYLES] = {0};
    puts("style            accuracy     result   moves   faults ms a move");
    for (int i = 0; i < styles->count; i++) {
        Sample sample = review_games(bench, simulation_of(bench, &styles->list[i]), NULL, NULL);
        accuracies[i] = sample.accuracy;
        results[i] = mean_result(bench, &styles->list[i]);
        print_sample(styles->list[i].name, sample, results[i]);
    }
    print_sample("(random)", review_games(bench, simulation_of(bench, NULL), NULL, NULL),
                 mean_result(bench, NULL));
    printf("rank correlation, without random play: %.2f\n",
           rank_correlation(accuracies, results, styles->count));
}

static void measure_own(Bench *bench) {
    Simulation simulation = bench->simulation;
    simulation.player = PLAYER_COACH;
    Sample sample = review_games(bench, simulation, NULL, NULL);
    printf("the coach's own play: accuracy %.1f, with %d mistakes and blunders in %d moves\n",
           sample.accuracy, sample.faults, sample.moves);
}

// Plants blunders in the coach's own games. `counts` has those planted and those found.
static void plant_in_game(Bench *bench, uint64_t seed, int *counts) {
    Simulation simulation = bench->simulation;
    simulation.player = PLAYER_COACH;
    simulation.effort = EFFORT_FAST;
    Session session;
    MoveIterator iterator;
    must(simulate_session(&simulation, seed, &session));
    move_iterator_begin(&iterator, &session);
    for (int since = PLANTING_GAP; move_iterator_next(&iterator); since++) {
        Position seen = position_as_seen(simulation.game, &iterator.run.play.before);
        Move blunder = 0;
        GradedMove graded;
        if (since >= PLANTING_GAP && bench->styles->plant_blunder(&seen, &blunder)) {
            must(grade_move(bench->coach, &seen, blunder, EFFORT_NORMAL, &graded));
            counts[0]++;
            counts[1] += graded.grade >= GRADE_MISTAKE;
            since = 0;
        }
    }
    session_close(&session);
}

static void measure_planted(Bench *bench) {
    int counts[2] = {0};
    for (uint64_t i = 0; i < bench->games; i++) {
        plant_in_game(bench, bench->seed + i, counts);
    }
    printf("planted blunders graded a mistake or a blunder: %d of %d\n", counts[1], counts[0]);
}

// `counts` has the faults met, those weighed again, and of these, those that are still a fault and
// those that are still a mistake or worse. Only a sample is weighed again, since that is slow.
static void weigh_again(Bench *bench, const Review *review, const ReviewedMove *move, int *counts) {
    const int one_in = 5;
    if (move->graded.grade < GRADE_MISTAKE || counts[0]++ % one_in != 0) {
        return;
    }
    WeighParams params = review_last_turn(review);
    params.percent = LONGER_PERCENT;
    params.luck = 1;
    GradedMove again;
    must(grade_turn(bench->coach, params, &again));
    counts[1]++;
    counts[2] += !grade_is_sound(again.grade);
    counts[3] += again.grade >= GRADE_MISTAKE;
}

static void measure_stability(Bench *bench) {
    int counts[4] = {0};
    for (int i = 0; i < bench->styles->count; i++) {
        review_games(bench, simulation_of(bench, &bench->styles->list[i]), weigh_again, counts);
    }
    printf("of %d mistakes and blunders, at 30 times the budget on other luck: %d are still "
           "faults, %d still mistakes or blunders\n",
           counts[1], counts[2], counts[3]);
}

int main(int argc, char **argv) {
    static const Styles *const STYLES[] = {&STONES_STYLES, &BLOCKS_STYLES, &CUBE_STYLES};
    static const struct {
        const char *name;
        void (*measure)(Bench *bench);
    } PARTS[] = {{"styles", measure_styles},
                 {"own", measure_own},
                 {"planted", measure_planted},
                 {"stability", measure_stability}};
    Call call = {0};
    Bench bench = {.seed = 1, .games = 3};
    if (!options_parse(argc, argv, &call) || call.operand_count < 1) {
        fputs(
            "Usage: verdicts GAME [styles|own|planted|stability], with the options of tsubu sim.\n",
            stderr);
        return STATUS_BAD_INPUT;
    }
    if (!options_read_simulation(&call, &bench.simulation) ||
        !options_read_number(&call, OPTION_GAMES, 1, UINT16_MAX, &bench.games) ||
        !options_read_number(&call, OPTION_SEED, 0, UINT64_MAX, &bench.seed)) {
        return STATUS_BAD_INPUT;
    }
    bench.styles = STYLES[games_index(bench.simulation.game)];
    bench.coach = coach_new(bench.simulation.game);
    must(bench.coach != NULL);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (call.operand_count == 1 || strcmp(call.operands[1], PARTS[i].name) == 0) {
            PARTS[i].measure(&bench);
        }
    }
    coach_free(bench.coach);
    return STATUS_DONE;
}
