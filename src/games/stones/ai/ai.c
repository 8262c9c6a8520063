// The coach of Stones: its budgets, and its table of functions.
#include "games/stones/ai/explain.h"
#include "games/stones/ai/grade.h"
#include "games/stones/ai/habits.h"
#include "games/stones/ai/search.h"
#include "games/stones/game.h"

enum {
    REVIEW_NODES = 10000,
};

static int64_t budget(const Position *position, Effort effort) {
    static const int64_t NODES[EFFORT_COUNT] = {8000, 80000, 240000};
    (void)position;
    return NODES[effort];
}

static int64_t review_budget(const Position *position) {
    (void)position;
    return REVIEW_NODES;
}

const Ai STONES_AI = {
    .budget = budget,
    .review_budget = review_budget,
    .workspace_bytes = stones_workspace_bytes,
    .search = stones_search,
    .habits = STONES_HABITS,
    .give_reasons = stones_give_reasons,
    .give_idea = stones_give_idea,
    .find_fault = stones_find_fault,
    .worth = stones_worth,
    .loss = stones_loss,
};
