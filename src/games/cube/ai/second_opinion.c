#include "games/cube/ai/second_opinion.h"

#include "games/cube/ai/search.h"
#include "games/cube/ai/weights.h"
#include "games/cube/game.h"

typedef struct {
    Ranking ranking;
    _Alignas(64) TableEntry table[];
} Workspace;

static unsigned preferred_at(const WeighParams *params, Effort effort) {
    const Position *position = &params->turn->position;
    Workspace *workspace = params->workspace;
    MoveList legal;
    CUBE_RULES.list_moves(position, MOVES_ALL, &legal);
    SearchParams search = {
        .position = position,
        .moves = legal.moves,
        .move_count = legal.count,
        .nodes = CUBE_AI.budget(position, effort),
        .cpu = params->cpu,
        .workspace = workspace->table,
    };
    CUBE_AI.search(&search, &workspace->ranking);
    int64_t values[CUBE_MOVES] = {0};
    for (int i = 0; i < legal.count; i++) {
        values[legal.moves[i]] = workspace->ranking.plans[i].value;
    }
    unsigned preferred = 0;
    for (int i = 0; i < legal.count; i++) {
        preferred |= (unsigned)(values[legal.moves[i]] > values[params->turn->move])
                     << legal.moves[i];
    }
    return preferred;
}

unsigned cube_better_moves(const WeighParams *params) {
    unsigned preferred = preferred_at(params, EFFORT_FAST);
    return preferred != 0 ? preferred & preferred_at(params, EFFORT_NORMAL) : 0;
}

size_t cube_second_opinion_bytes(int percent) {
    (void)percent;
    return sizeof(Workspace) + CUBE_AI.workspace_bytes(CUBE_FLAT_AI.nodes[EFFORT_NORMAL]);
}
