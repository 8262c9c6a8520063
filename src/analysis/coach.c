#include "analysis/coach.h"

#include <string.h>

enum {
    WORKSPACE_ALIGNMENT = 64,
};

const char *const EFFORT_NAMES[EFFORT_COUNT] = {
    [EFFORT_FAST] = "fast",
    [EFFORT_NORMAL] = "normal",
    [EFFORT_DEEP] = "deep",
};

Coach *coach_new(const Game *game) {
    Coach *coach = calloc(1, sizeof(Coach));
    if (coach != NULL) {
        coach->game = game;
        coach->cpu = cpu_best();
    }
    return coach;
}

void coach_free(Coach *coach) {
    if (coach != NULL) {
        free(coach->workspace);
        free(coach);
    }
}

static bool reserve_workspace(Coach *coach, size_t wanted) {
    size_t lines = wanted / WORKSPACE_ALIGNMENT + 1;
    size_t bytes = lines * WORKSPACE_ALIGNMENT;
    if (bytes > coach->workspace_bytes) {
        free(coach->workspace);
        coach->workspace = aligned_alloc(WORKSPACE_ALIGNMENT, bytes);
        coach->workspace_bytes = coach->workspace != NULL ? bytes : 0;
    }
    return coach->workspace != NULL;
}

// Whether a search kept its contract: a plan for each move, in their order.
static bool has_plan_for_each(const Ranking *ranking, const Move *moves, int count) {
    bool has_all = ranking->count == count;
    for (int i = 0; i < count && has_all; i++) {
        const Plan *plan = &ranking->plans[i];
        has_all = is_index(plan->line_length - 1, MAX_LINE_MOVES) && plan->line[0] == moves[i];
    }
    return has_all;
}

// Stable, so that equal moves stay in the order of the rules' own list.
static void sort_plans(Ranking *ranking) {
    for (int sorted = 1; sorted < ranking->count; sorted++) {
        Plan plan = ranking->plans[sorted];
        int at = sorted;
        for (; at > 0 && ranking->plans[at - 1].value < plan.value; at--) {
            ranking->plans[at] = ranking->plans[at - 1];
        }
        ranking->plans[at] = plan;
    }
}

static bool run_search(Coach *coach, const Position *position, const Move *moves, int count,
                       int64_t nodes) {
    coach->seen = position_as_seen(coach->game, position);
    coach->ranking.count = 0;
    coach->ranking.nodes = 0;
    if (count == 0) {
        return true;
    }
    ASSERT(!position->over && count <= MAX_PLANS && nodes >= 0);
    if (!reserve_workspace(coach, games_ai(coach->game)->workspace_bytes(nodes))) {
        return false;
    }
    SearchParams params = {
        .position = &coach->seen,
        .moves = moves,
        .move_count = count,
        .nodes = nodes,
        .weights = coach->weights,
        .cpu = coach->cpu,
        .workspace = coach->workspace,
    };
    games_ai(coach->game)->search(&params, &coach->ranking);
    ASSERT(has_plan_for_each(&coach->ranking, moves, count));
    sort_plans(&coach->ranking);
    return true;
}

bool coach_rank_moves(Coach *coach, const Position *position, const MoveList *moves,
                      int64_t nodes) {
    // Only a hand-made board has more than MAX_PLANS moves. It is searched in rounds, each of which
    // takes the better half of the last round and the next moves in the list.
    Move round[MAX_PLANS];
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        if (count == MAX_PLANS) {
            if (!run_search(coach, position, round, count, nodes)) {
                return false;
            }
            for (count = 0; count < MAX_PLANS / 2; count++) {
                round[count] = coach->ranking.plans[count].line[0];
            }
        }
        round[count++] = moves->moves[i];
    }
    return run_search(coach, position, round, count, nodes);
}

bool coach_rank(Coach *coach, const Position *position, int64_t nodes) {
    MoveList legal;
    coach->game->rules->list_moves(position, MOVES_ALL, &legal);
    return coach_rank_moves(coach, position, &legal, nodes);
}

bool coach_weigh(Coach *coach, WeighParams params, Weighing *weighing) {
    const Ai *ai = games_ai(coach->game);
    if (!reserve_workspace(coach, ai->weighing_bytes(params.percent))) {
        return false;
    }
    params.cpu = coach->cpu;
    params.workspace = coach->workspace;
    *weighing = (Weighing){.weight = FULL_WORTH};
    ai->weigh(&params, weighing);
    ASSERT(weighing->played.line[0] == params.turn->move && weighing->best.line_length > 0);
    return true;
}

bool coach_choose(Coach *coach, const RivalView *view, Move *move) {
    const Ai *ai = games_ai(coach->game);
    ASSERT(is_index(view->level - 1, RIVAL_LEVELS) && view->offered.count > 0);
    if (!reserve_workspace(coach, ai->choice_bytes(view->level))) {
        return false;
    }
    *move = ai->choose(view, coach->cpu, coach->workspace);
    ASSERT(move_list_has(&view->offered, *move));
    return true;
}

const Plan *ranking_find(const Ranking *ranking, Move move) {
    for (int i = 0; i < ranking->count; i++) {
        if (ranking->plans[i].line[0] == move) {
            return &ranking->plans[i];
        }
    }
    return NULL;
}
