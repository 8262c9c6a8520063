// The cube's coach: what it spends on a position, and what it makes of the values that it finds.
#include "games/cube/explain.h"
#include "games/cube/game.h"
#include "games/cube/search.h"
#include "games/cube/survey.h"

enum {
    // A roomy board gets this much less than one that is in danger.
    FLAT_THRIFT = 4,
    SOLID_THRIFT = 32,
    REVIEW_SOLID_NODES = 600,
};

// In danger. A node of a cube takes about six times as long as a flat one.
static const int64_t FLAT_NODES[EFFORT_COUNT] = {16000, 200000, 3000000};
static const int64_t SOLID_NODES[EFFORT_COUNT] = {2000, 24000, 400000};

static int pieces_seen(const Position *position) {
    (void)position;
    return 0;
}

static int cell_count(const Position *position) {
    return count_bits(cube_all_cells(cube_mode(position)));
}

static int64_t budget(const Position *position, Effort effort) {
    bool is_roomy = cube_most_room(position) > cell_count(position) / 5 + 1;
    if (cube_is_flat(cube_mode(position))) {
        return FLAT_NODES[effort] / (is_roomy ? FLAT_THRIFT : 1);
    }
    return SOLID_NODES[effort] / (is_roomy ? SOLID_THRIFT : 1);
}

static int64_t review_budget(const Position *position) {
    return cube_is_flat(cube_mode(position)) ? FLAT_NODES[EFFORT_FAST] : REVIEW_SOLID_NODES;
}

static size_t workspace_bytes(int64_t nodes) {
    return cube_memo_count(nodes) * sizeof(Memo);
}

static void search(const Question *question, Ranking *ranking) {
    TUNED_AT(CUBE_SEARCH, lanes_level(question->cpu))->search(question, ranking);
}

// The chance of coming through the next few moves, times a share for the room that there is.
static int worth(const Position *position, int64_t value) {
    int cells = cell_count(position);
    int room = cube_most_room(position);
    int half = cells / 5;
    int64_t safety = value < 0 ? 0 : value > SAFE_VALUE ? SAFE_VALUE : value;
    return (int)(FULL_WORTH * safety * room * (cells + half) / SAFE_VALUE / cells / (room + half));
}

static int loss(const Position *position, const Plan *played, const Plan *best) {
    (void)position;
    return (int)((best->value - played->value) * 1000 / SAFE_VALUE);
}

const Coach CUBE_COACH = {
    .pieces_seen = pieces_seen,
    .budget = budget,
    .review_budget = review_budget,
    .workspace_bytes = workspace_bytes,
    .search = search,
    .give_reasons = cube_give_reasons,
    .give_idea = cube_give_idea,
    .find_fault = cube_find_fault,
    .worth = worth,
    .loss = loss,
};
