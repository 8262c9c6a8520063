// The coach of the cube: its budgets, and its table of functions.
#include "games/cube/ai/explain.h"
#include "games/cube/ai/habits.h"
#include "games/cube/ai/move_facts.h"
#include "games/cube/ai/search.h"
#include "games/cube/ai/second_opinion.h"
#include "games/cube/ai/technique.h"
#include "games/cube/ai/weigh.h"
#include "games/cube/ai/weights.h"
#include "games/cube/game.h"

enum {
    // A board is in danger if no move leaves room for more deals than this, with a cell to spare
    // for each.
    DANGER_DEALS = 2,
};

static int64_t budget(const Position *position, Effort effort) {
    const CubeMode *mode = cube_mode(position);
    bool is_roomy = cube_most_room(position) > DANGER_DEALS * (mode->new_tiles + 1);
    return mode->ai->nodes[effort] / (is_roomy ? mode->ai->roomy_divisor : 1);
}

static size_t workspace_bytes(int64_t nodes) {
    return cube_table_size(nodes) * sizeof(TableEntry);
}

static void search(const SearchParams *params, Ranking *ranking) {
    TUNED_AT(CUBE_SEARCH, lanes_level(params->cpu))->search(params, ranking);
}

const Ai CUBE_AI = {
    .budget = budget,
    .workspace_bytes = workspace_bytes,
    .search = search,
    .habits = CUBE_HABITS,
    .give_reasons = cube_give_reasons,
    .give_idea = cube_give_idea,
    .find_technique = cube_find_technique,
    .find_fault = cube_find_fault,
    .weigh = cube_weigh,
    .weighing_bytes = cube_second_opinion_bytes,
    .accuracy_scale = cube_accuracy_scale,
    .pacemakers = {{.nodes = 10, .slips = 85},
                   {.nodes = 10, .slips = 55},
                   {.nodes = 10, .slips = 25}},
};
