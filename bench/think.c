// How long the coach thinks at each effort, and in how much memory, over the positions of a game.
#include "analysis/coach.h"
#include "hosts/cli/machine.h"
#include "hosts/cli/options.h"
#include "hosts/cli/sim_options.h"
#include "sim/move_iterator.h"

#include <stdio.h>

// Slower efforts are timed on fewer of the positions.
static const int MOVES_APART[EFFORT_COUNT] = {1, 3, 12};

static bool print_row(const Session *session, Effort effort, Coach *coach) {
    const Ai *ai = games_ai(coach->game);
    double total = 0;
    double longest = 0;
    int count = 0;
    MoveIterator iterator;
    for (move_iterator_begin(&iterator, session); move_iterator_next(&iterator);) {
        const Position *position = &iterator.run.play.before;
        if (position->moves % MOVES_APART[effort] != 0) {
            continue;
        }
        double start = machine_thread_seconds();
        if (!coach_rank(coach, position, ai->budget(position, effort))) {
            return false;
        }
        double seconds = machine_thread_seconds() - start;
        total += seconds;
        longest = seconds > longest ? seconds : longest;
        count++;
    }
    printf("%-7s mean %7.2f ms, longest %7.2f ms, %5.1f MiB, %d positions\n", EFFORT_NAMES[effort],
           1000 * total / max_int(count, 1), 1000 * longest,
           (double)coach->workspace_bytes / (1 << 20), count);
    return true;
}

int main(int argc, char **argv) {
    Call call = {0};
    Simulation simulation;
    CpuLevel cpu;
    if (!options_parse(argc, argv, &call) || call.operand_count != 1) {
        fputs("Usage: think GAME, with the options of tsubu sim.\n", stderr);
        return STATUS_BAD_INPUT;
    }
    if (!options_read_simulation(&call, &simulation) || !machine_cpu_level(&cpu)) {
        return STATUS_BAD_INPUT;
    }
    simulation.player = PLAYER_COACH;
    simulation.effort = EFFORT_FAST;
    Session session;
    Coach *coach = coach_new(simulation.game);
    bool ok = simulate_session(&simulation, 1, &session) && coach != NULL;
    for (Effort effort = 0; ok && effort < EFFORT_COUNT; effort++) {
        coach->cpu = cpu;
        ok = print_row(&session, effort, coach);
    }
    coach_free(coach);
    session_close(&session);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}
