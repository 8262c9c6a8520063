#include "games/stones/ai/rivals.h"

#include "games/stones/ai/tactics.h"

#include <string.h>

enum {
    PANIC_MISDROPS = 25,
    FULL_BOARD = 60, // stones
    WHIM_VALUE = 16,
    SPLIT_VALUE = -200,
    HEAP_ROWS = 9,
    HARMLESS_NUISANCE = 2,
};

size_t stones_choice_bytes(int level) {
    return stones_workspace_bytes(max_int(STONES_RIVAL_STYLES[level - 1].nodes, READING_NODES));
}

static void set_weights(const RivalStyle *style, const Position *position, int32_t *weights) {
    memcpy(weights, stones_mode(position)->ai->weights, WEIGHT_COUNT * sizeof *weights);
    // Tidiness is for teaching, and time counts only in a match.
    weights[WEIGHT_TIDINESS] = 0;
    weights[WEIGHT_SPLIT] = SPLIT_VALUE;
    for (int i = 0; i < MOST_TASTES && style->tastes[i].value != 0; i++) {
        weights[style->tastes[i].weight] = style->tastes[i].value;
    }
}

static Aim aim_for_links(int goal) {
    Aim aim = {.least_links = goal > 0 ? goal : SHORTEST_CHAIN};
    for (int ply = 0; ply < MAX_PLIES; ply++) {
        for (int links = 0; links <= MAX_LINKS; links++) {
            aim.enough[ply][links] = goal > 0 && links >= goal ? 0 : NEVER_ENOUGH;
        }
    }
    return aim;
}

// The last links are the hardest to add, so a full board gets the most thought.
static int nodes_for(const RivalStyle *style, const Position *position) {
    int stones = mask_count(stones_occupied(&stones_state(position)->board));
    return style->nodes / FULL_BOARD * clamp_int(stones, FULL_BOARD / 5, FULL_BOARD);
}

static Situation situation_for(const RivalStyle *style, const RivalView *view, int64_t nodes) {
    Incoming incoming = tempo_incoming(&view->position, &view->threat);
    if (incoming.owed <= style->overlooks) {
        incoming = (Incoming){0};
    }
    Situation situation = stones_situation(&view->position, incoming, nodes);
    if (style->sight > 0) {
        situation.limits = (SearchLimits){.seen = min_int(style->sight, situation.limits.seen),
                                          .futures = 1,
                                          .plies = style->sight};
    }
    return situation;
}

// Both sides get the same pairs, so without a whim two of a kind would mirror each other for ever.
static Move best_move(const SearchParams *params, const Situation *situation, Random *random) {
    Ranking ranking;
    Forecast unused;
    stones_search_in(params, situation, &ranking, &unused);
    const Plan *best = &ranking.plans[0];
    for (int i = 0; i < ranking.count; i++) {
        ranking.plans[i].value += random_below(random, WHIM_VALUE);
        best = ranking.plans[i].value > best->value ? &ranking.plans[i] : best;
    }
    return best->line[0];
}

static Move think(const RivalStyle *style, const RivalView *view, Random *random, CpuLevel cpu,
                  void *workspace) {
    int32_t weights[WEIGHT_COUNT];
    set_weights(style, &view->position, weights);
    SearchParams params = {
        .position = &view->position,
        .moves = view->offered.moves,
        .move_count = view->offered.count,
        .nodes = nodes_for(style, &view->position),
        .weights = weights,
        .cpu = cpu,
        .workspace = workspace,
    };
    Situation situation = situation_for(style, view, params.nodes);
    Aim aim = aim_for_links(style->goal);
    situation.aim = &aim;
    Reading reading;
    if (style->finishes || style->least_gain > 0) {
        stones_read_rival(&params, &view->threat, &reading);
    }
    if (style->finishes) {
        stones_aim_to_finish(&reading, situation.incoming.owed, &aim);
    }
    Move move = 0;
    bool may_harass = style->least_gain > 0 && situation.incoming.owed <= HARMLESS_NUISANCE;
    if (may_harass && stones_find_harassment(&reading, style->least_gain, &move)) {
        return move;
    }
    return best_move(&params, &situation, random);
}

// Stands the pair in the lowest of the columns by the walls. False once the heap is made.
static bool find_heaping_move(const RivalStyle *style, const RivalView *view, Move *move) {
    static const int COLUMNS[] = {STONES_COLUMNS - 1, STONES_COLUMNS - 2, 0};
    const StonesBoard *board = &stones_state(&view->position)->board;
    Skyline skyline = skyline_of(board);
    int lowest = COLUMNS[0];
    for (int i = 1; i < COUNT_OF(COLUMNS); i++) {
        lowest = skyline.heights[COLUMNS[i]] < skyline.heights[lowest] ? COLUMNS[i] : lowest;
    }
    *move = stones_move(lowest, CHILD_UP);
    return mask_count(stones_occupied(board)) < style->heap &&
           skyline.heights[lowest] < HEAP_ROWS && move_list_has(&view->offered, *move);
}

// A person's misdrop is one tap too few.
static Move misdrop(const RivalView *view, Move move) {
    int x = move_column(move);
    Move slipped = stones_move(x + (x < ENTRY_COLUMN) - (x > ENTRY_COLUMN), move_side(move));
    return move_list_has(&view->offered, slipped) ? slipped : move;
}

Move stones_choose_as(const RivalStyle *style, const RivalView *view, CpuLevel cpu,
                      void *workspace) {
    RivalStyle mood = *style;
    if (style->panics && view->position.garbage > 0) {
        mood.goal = 1;
        mood.misdrops = PANIC_MISDROPS;
    }
    Random random = random_new(view->luck, STREAM_PLAYER);
    Move move = 0;
    if (!find_heaping_move(&mood, view, &move)) {
        move = think(&mood, view, &random, cpu, workspace);
    }
    return random_below(&random, 100) < mood.misdrops ? misdrop(view, move) : move;
}

Move stones_choose(const RivalView *view, CpuLevel cpu, void *workspace) {
    return stones_choose_as(&STONES_RIVAL_STYLES[view->level - 1], view, cpu, workspace);
}
