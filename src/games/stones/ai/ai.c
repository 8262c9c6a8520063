// The coach of Stones: its budgets, and its table of functions.
#include "games/stones/ai/explain.h"
#include "games/stones/ai/faults.h"
#include "games/stones/ai/habits.h"
#include "games/stones/ai/rivals.h"
#include "games/stones/ai/search.h"
#include "games/stones/ai/technique.h"
#include "games/stones/ai/weigh.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"

enum {
    CLASSIC_SCALE = 90,
    // Groups of three fall together by chance, so careless moves lose a smaller share.
    STANDARD_SCALE = 70,
};

static int64_t budget(const Position *position, Effort effort) {
    static const int64_t NODES[EFFORT_COUNT] = {8000, 80000, 800000};
    (void)position;
    return NODES[effort];
}

static int accuracy_scale(const Position *position) {
    return stones_mode(position)->classic ? CLASSIC_SCALE : STANDARD_SCALE;
}

const Ai STONES_AI = {
    .budget = budget,
    .workspace_bytes = stones_workspace_bytes,
    .search = stones_search,
    .habits = STONES_HABITS,
    .give_reasons = stones_give_reasons,
    .give_idea = stones_give_idea,
    .find_technique = stones_find_technique,
    .find_fault = stones_find_fault,
    .weigh = stones_weigh,
    .weighing_bytes = stones_weighing_bytes,
    .accuracy_scale = accuracy_scale,
    .choose = stones_choose,
    .choice_bytes = stones_choice_bytes,
    .pacemakers = {{3000, .level = 3}, {1500, .level = 5}, {1000, .nodes = 40, .slips = 35}},
};
