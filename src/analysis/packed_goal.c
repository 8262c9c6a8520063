#include "analysis/packed_goal.h"

PackedGoal goal_pack(const Game *game, const Goal *goal) {
    PackedGoal packed = {.goal = *goal};
    for (int i = 0; i < goal->count; i++) {
        const ConditionKind *kind = goal_find_kind(game, goal->conditions[i].name);
        packed.kinds[i] = (int)(kind - game->judge->conditions);
        packed.goal.conditions[i].name = NULL;
    }
    return packed;
}

Goal goal_unpack(const Game *game, const PackedGoal *packed) {
    Goal goal = packed->goal;
    for (int i = 0; i < goal.count; i++) {
        goal.conditions[i].name = game->judge->conditions[packed->kinds[i]].name;
    }
    return goal;
}
