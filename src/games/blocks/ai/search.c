#include "games/blocks/ai/search.h"

// A first hold uses up a piece, so lines without one stop a piece early too, to be comparable.
static int count_plies(const Position *position) {
    bool more_to_come = position->queue.length > blocks_mode(position)->previews;
    int spare = more_to_come && blocks_state(position)->held == KIND_NONE;
    return min_int(position->queue.length - spare, MAX_LINE_MOVES);
}

BeamParams beam_params_of(const SearchParams *params) {
    const Position *position = params->position;
    return (BeamParams){
        .start = node_of(position),
        .queue = &position->queue,
        .moves = params->moves,
        .move_count = params->move_count,
        .plies = count_plies(position),
        .nodes = params->nodes,
        .ranks_all = true,
        .weights = params->weights != NULL ? params->weights : blocks_mode(position)->ai->weights,
        .workspace = params->workspace,
    };
}

void blocks_search(const SearchParams *params, Ranking *ranking) {
    BeamParams beam = beam_params_of(params);
    Battle battle;
    if (blocks_mode(params->position)->is_versus && params->weights == NULL) {
        battle = battle_of(params->position);
        beam.battle = &battle;
        beam.weights = BLOCKS_ATTACK_ALONE;
    }
    TUNED_AT(BLOCKS_SEARCH, params->cpu)->search(&beam, ranking);
}

const Plan *best_plan(const Ranking *ranking) {
    const Plan *best = &ranking->plans[0];
    for (int i = 1; i < ranking->count; i++) {
        best = ranking->plans[i].value > best->value ? &ranking->plans[i] : best;
    }
    return best;
}
