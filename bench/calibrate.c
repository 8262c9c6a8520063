// Reviews the coach's own games as more and more random moves are mixed in, and times the reviews.
#include "analysis/review.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/sim_options.h"

#include <stdio.h>

typedef struct {
    int accuracy_sum;
    int lowest;
    int highest;
    int moves;
    int grades[GRADE_COUNT];
    double seconds;
} Sample;

static bool add_game(const Simulation *simulation, uint64_t seed, Coach *coach, Sample *sample) {
    Session session;
    Review review = {.failed = true};
    if (simulate_session(simulation, seed, &session)) {
        double start = machine_thread_seconds();
        review_begin(&review, &session, coach, EFFORT_NORMAL);
        for (ReviewedMove move; review_next(&review, &move);) {
            sample->grades[move.graded.grade]++;
            sample->moves++;
        }
        sample->seconds += machine_thread_seconds() - start;
    }
    int accuracy = review_accuracy(&review.totals);
    sample->accuracy_sum += accuracy;
    sample->lowest = min_int(sample->lowest, accuracy);
    sample->highest = max_int(sample->highest, accuracy);
    session_close(&session);
    return !review.failed;
}

static bool print_row(const Simulation *simulation, uint64_t seed, uint64_t games, Coach *coach) {
    Sample sample = {.lowest = 100};
    for (uint64_t i = 0; i < games; i++) {
        if (!add_game(simulation, seed + i, coach, &sample)) {
            return false;
        }
    }
    printf("%5d%% %9.1f %4d-%-3d", simulation->random_percent, sample.accuracy_sum / (double)games,
           sample.lowest, sample.highest);
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        printf(" %9.1f%%", 100.0 * sample.grades[grade] / max_int(sample.moves, 1));
    }
    printf(" %10.1f\n", 1000 * sample.seconds / max_int(sample.moves, 1));
    return fflush(stdout) == 0;
}

int main(int argc, char **argv) {
    static const int RANDOM_PERCENTS[] = {0, 10, 25, 50, 100};
    Call call = {0};
    Simulation simulation;
    uint64_t games = 5;
    uint64_t seed = 1;
    if (!options_parse(argc, argv, &call) || call.operand_count != 1) {
        fputs("Usage: calibrate GAME, with the options of tsubu sim.\n", stderr);
        return STATUS_BAD_INPUT;
    }
    if (!options_read_simulation(&call, &simulation) ||
        !options_read_number(&call, OPTION_GAMES, 1, UINT16_MAX, &games) ||
        !options_read_number(&call, OPTION_SEED, 0, UINT64_MAX, &seed)) {
        return STATUS_BAD_INPUT;
    }
    simulation.player = PLAYER_COACH;
    printf("random  accuracy   range ");
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        printf(" %10s", GRADE_NAMES[grade]);
    }
    puts("  ms a move");
    Coach *coach = coach_new(simulation.game);
    bool ok = coach != NULL;
    for (int i = 0; ok && i < COUNT_OF(RANDOM_PERCENTS); i++) {
        simulation.random_percent = RANDOM_PERCENTS[i];
        ok = print_row(&simulation, seed, games, coach);
    }
    coach_free(coach);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}
