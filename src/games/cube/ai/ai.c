// The cube's coach: what it spends on a position, and the table of its parts.
#include "games/cube/ai/explain.h"
#include "games/cube/ai/grade.h"
#include "games/cube/ai/move_facts.h"
#include "games/cube/ai/search.h"
#include "games/cube/game.h"

enum {
    // A board is in danger if no move leaves more room than this.
    FLAT_DANGER_CELLS = 4,
    SOLID_DANGER_DEALS = 2, // and a cell to spare for each
    // A roomy board gets this much less than one that is in danger.
    FLAT_THRIFT = 4,
    SOLID_THRIFT = 32,
    REVIEW_SOLID_NODES = 600,
};

// In danger. A node of a cube takes about six times as long as a flat one.
static const int64_t FLAT_NODES[EFFORT_COUNT] = {28000, 250000, 3000000};
static const int64_t SOLID_NODES[EFFORT_COUNT] = {2000, 24000, 400000};

static int64_t budget(const Position *position, Effort effort) {
    const CubeMode *mode = cube_mode(position);
    int room = cube_most_room(position);
    if (cube_is_flat(mode)) {
        return FLAT_NODES[effort] / (room > FLAT_DANGER_CELLS ? FLAT_THRIFT : 1);
    }
    return SOLID_NODES[effort] /
           (room > SOLID_DANGER_DEALS * (mode->new_tiles + 1) ? SOLID_THRIFT : 1);
}

static int64_t review_budget(const Position *position) {
    return cube_is_flat(cube_mode(position)) ? FLAT_NODES[EFFORT_FAST] : REVIEW_SOLID_NODES;
}

static size_t workspace_bytes(int64_t nodes) {
    return cube_table_size(nodes) * sizeof(TableEntry);
}

static void search(const SearchParams *params, Ranking *ranking) {
    TUNED_AT(CUBE_SEARCH, lanes_level(params->cpu))->search(params, ranking);
}

const Ai CUBE_AI = {
    .budget = budget,
    .review_budget = review_budget,
    .workspace_bytes = workspace_bytes,
    .search = search,
    .give_reasons = cube_give_reasons,
    .give_idea = cube_give_idea,
    .find_fault = cube_find_fault,
    .worth = cube_worth,
    .loss = cube_loss,
};
