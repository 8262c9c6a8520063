#include "games/blocks/ai/rivals.h"

#include "games/blocks/game.h"

static int64_t nodes_at(int level) {
    return (int64_t)64 << level;
}

size_t blocks_choice_bytes(int level) {
    return BLOCKS_AI.workspace_bytes(nodes_at(level));
}

Move blocks_choose(const RivalView *view, CpuLevel cpu, void *workspace) {
    SearchParams params = {
        .position = &view->position,
        .moves = view->offered.moves,
        .move_count = min_int(view->offered.count, MAX_PLANS),
        .nodes = nodes_at(view->level),
        .cpu = cpu,
        .workspace = workspace,
    };
    Ranking ranking;
    BLOCKS_AI.search(&params, &ranking);
    const Plan *best = &ranking.plans[0];
    for (int i = 1; i < ranking.count; i++) {
        best = ranking.plans[i].value > best->value ? &ranking.plans[i] : best;
    }
    return best->line[0];
}
