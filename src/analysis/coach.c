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

Adviser *adviser_new(const Game *game) {
    Adviser *adviser = calloc(1, sizeof(Adviser));
    if (adviser != NULL) {
        adviser->game = game;
        adviser->cpu = cpu_best();
    }
    return adviser;
}

void adviser_free(Adviser *adviser) {
    if (adviser != NULL) {
        free(adviser->workspace);
        free(adviser);
    }
}

Position position_as_seen(const Game *game, const Position *position) {
    Position seen = *position;
    seen.queue = (Queue){0};
    int count = min_int(position->queue.length, game->coach->pieces_seen(position));
    for (int i = 0; i < count; i++) {
        queue_push(&seen.queue, queue_at(&position->queue, i));
    }
    return seen;
}

static bool reserve_workspace(Adviser *adviser, int64_t nodes) {
    size_t lines = adviser->game->coach->workspace_bytes(nodes) / WORKSPACE_ALIGNMENT + 1;
    size_t bytes = lines * WORKSPACE_ALIGNMENT;
    if (bytes > adviser->workspace_bytes) {
        free(adviser->workspace);
        adviser->workspace = aligned_alloc(WORKSPACE_ALIGNMENT, bytes);
        adviser->workspace_bytes = adviser->workspace != NULL ? bytes : 0;
    }
    return adviser->workspace != NULL;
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

static bool ask(Adviser *adviser, const Position *position, const Move *moves, int count,
                int64_t nodes) {
    adviser->seen = position_as_seen(adviser->game, position);
    adviser->ranking.count = 0;
    adviser->ranking.nodes = 0;
    if (count == 0) {
        return true;
    }
    if (!reserve_workspace(adviser, nodes)) {
        return false;
    }
    Question question = {
        .position = &adviser->seen,
        .moves = moves,
        .move_count = count,
        .nodes = nodes,
        .weights = adviser->weights,
        .cpu = adviser->cpu,
        .workspace = adviser->workspace,
    };
    adviser->game->coach->search(&question, &adviser->ranking);
    sort_plans(&adviser->ranking);
    return true;
}

bool adviser_rank_moves(Adviser *adviser, const Position *position, const MoveList *moves,
                        int64_t nodes) {
    // Only a contrived board has more moves than one search takes. The better half of each round
    // then meets the next moves in the list.
    Move round[MAX_PLANS];
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        if (count == MAX_PLANS) {
            if (!ask(adviser, position, round, count, nodes)) {
                return false;
            }
            for (count = 0; count < MAX_PLANS / 2; count++) {
                round[count] = adviser->ranking.plans[count].line[0];
            }
        }
        round[count++] = moves->moves[i];
    }
    return ask(adviser, position, round, count, nodes);
}

bool adviser_rank(Adviser *adviser, const Position *position, int64_t nodes) {
    MoveList legal;
    adviser->game->rules->list_moves(position, MOVES_ALL, &legal);
    return adviser_rank_moves(adviser, position, &legal, nodes);
}

bool adviser_assess(Adviser *adviser, const Position *position, Move move, int64_t nodes,
                    Plan *plan) {
    bool ok = ask(adviser, position, &move, 1, nodes);
    *plan = adviser->ranking.plans[0];
    return ok;
}

const Plan *ranking_find(const Ranking *ranking, Move move) {
    for (int i = 0; i < ranking->count; i++) {
        if (ranking->plans[i].line[0] == move) {
            return &ranking->plans[i];
        }
    }
    return NULL;
}
