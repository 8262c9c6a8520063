// The points for one link of a chain.
#pragma once

#include "games/stones/rules/board.h"

enum {
    POINTS_A_STONE = 10,
    CLASSIC_MAX_MULTIPLIER = 999,
};

static inline int group_bonus(int size) {
    static const int BONUSES[] = {0, 2, 3, 4, 5, 6, 7, 10};
    ASSERT(size >= CLASSIC_GROUP);
    return BONUSES[min_int(size - CLASSIC_GROUP, COUNT_OF(BONUSES) - 1)];
}

static inline int classic_bonuses(StonesBoard board, StoneMask popped) {
    static const int COLOUR_BONUSES[] = {0, 0, 3, 6, 12, 24};
    Connections connections = stones_connections(&board);
    int bonus = 0;
    unsigned colours = 0;
    while (mask_any(popped)) {
        Cell first;
        StoneMask group = first_group(&connections, popped, &first);
        bonus += group_bonus(mask_count(group));
        colours |= 1U << stones_at(&board, first.x, first.y);
        popped &= ~group;
    }
    return bonus + COLOUR_BONUSES[count_bits(colours)];
}

// `link` counts from 0.
static inline int classic_power(int link) {
    static const int FIRST_POWERS[] = {0, 8, 16};
    return link < COUNT_OF(FIRST_POWERS) ? FIRST_POWERS[link] : 32 * (link - 2);
}

ALWAYS_INLINE int64_t link_points(const StonesBoard *board, StoneMask groups, bool classic,
                                  int link) {
    int stones = mask_count(groups);
    int64_t multiplier = (int64_t)1 << link;
    if (classic) {
        bool is_one_group = stones < 2 * CLASSIC_GROUP;
        int bonus = is_one_group ? group_bonus(stones) : classic_bonuses(*board, groups);
        multiplier = clamp_int(classic_power(link) + bonus, 1, CLASSIC_MAX_MULTIPLIER);
    }
    return multiplier * stones * POINTS_A_STONE;
}
