// The coach of Blocks: its budgets, and its table of functions.
#include "games/blocks/ai/explain.h"
#include "games/blocks/ai/habits.h"
#include "games/blocks/ai/rivals.h"
#include "games/blocks/ai/search.h"
#include "games/blocks/ai/weigh.h"
#include "games/blocks/game.h"

static int64_t budget(const Position *position, Effort effort) {
    static const int NODES[EFFORT_COUNT] = {20000, 200000, 3000000};
    (void)position;
    return NODES[effort];
}

static size_t workspace_bytes(int64_t nodes) {
    return TUNED_AT(BLOCKS_SEARCH, CPU_PORTABLE)->workspace_bytes(nodes);
}

const Ai BLOCKS_AI = {
    .budget = budget,
    .workspace_bytes = workspace_bytes,
    .search = blocks_search,
    .habits = BLOCKS_HABITS,
    .give_reasons = blocks_give_reasons,
    .give_idea = blocks_give_idea,
    .find_technique = blocks_find_technique,
    .find_fault = blocks_find_fault,
    .weigh = blocks_weigh,
    .weighing_bytes = blocks_weighing_bytes,
    .accuracy_scale = blocks_accuracy_scale,
    .choose = blocks_choose,
    .choice_bytes = blocks_choice_bytes,
    .pacemakers = {{1500, .level = 2}, {1000, .level = 5}, {780, .level = 7}},
};
