// What a move does to a board: the landing, the chain, its score, and the end of the game.
// Play, the benchmark and the coach's search all compile these same steps.
#pragma once

#include "games/stones/rules/movegen.h"

enum {
    STANDARD_GROUP = 3,
    CLASSIC_GROUP = 4,
    // Each link takes at least three of the visible stones.
    MAX_LINKS = STONES_COLUMNS * STONES_VISIBLE_ROWS / 3,
    SHORTEST_CHAIN = 2, // one link alone is only a pop
    POINTS_A_STONE = 10,
    CLASSIC_MAX_MULTIPLIER = 999,
};

typedef struct {
    bool classic; // groups of four, a hidden row, and the community's scoring, ending and queue
    int rows;
    int previews;
} StonesMode;

typedef struct {
    StonesBoard board; // at rest, with the groups still on it
    StoneMask popped;  // nuisance included
    int64_t points;
    int stones; // nuisance not included
} Link;

typedef struct {
    int64_t points;
    int links;
    int stones;    // nuisance not included
    bool is_fatal; // the move ended the game
} Chain;

// The fewest stones that pop.
static inline int stones_group_size(bool classic) {
    return classic ? CLASSIC_GROUP : STANDARD_GROUP;
}

// A queue entry holds the two colours of a pair.
static inline uint8_t pair_of(Stone pivot, Stone child) {
    return (uint8_t)(pivot << 4 | child);
}

static inline Stone pivot_colour(uint8_t pair) {
    return (Stone)(pair >> 4);
}

static inline Stone child_colour(uint8_t pair) {
    return (Stone)(pair & 0xF);
}

// The group that holds the first stone of `cells`.
static inline StoneMask first_group(const Bonds *bonds, StoneMask cells, Cell *first) {
    int x = 0;
    while (cells[x] == 0) {
        x++;
    }
    *first = (Cell){x, lowest_bit(cells[x])};
    StoneMask group = {0};
    StoneMask grown = {0};
    grown[x] = (uint16_t)(1 << first->y);
    while (mask_any(grown ^ group)) {
        group = grown;
        grown |= bonded_to(bonds, group);
    }
    return group;
}

static inline int group_bonus(int size) {
    static const int BONUSES[] = {0, 2, 3, 4, 5, 6, 7, 10};
    return BONUSES[min_int(size - CLASSIC_GROUP, COUNT_OF(BONUSES) - 1)];
}

static inline int classic_bonuses(StonesBoard board, StoneMask popped) {
    static const int COLOUR_BONUSES[] = {0, 0, 3, 6, 12, 24};
    Bonds bonds = stones_bonds(&board);
    int bonus = 0;
    unsigned colours = 0;
    while (mask_any(popped)) {
        Cell first;
        StoneMask group = first_group(&bonds, popped, &first);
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

// The stones that are ready to pop.
ALWAYS_INLINE StoneMask stones_groups(const StonesBoard *board, bool classic) {
    Bonds bonds = stones_bonds(board);
    return bonds_find_groups(&bonds, stones_group_size(classic));
}

// Pops the groups and the nuisance beside them, and returns the cells of both. Most boards have no
// nuisance, and a link is quicker for not having to wait for it.
ALWAYS_INLINE StoneMask stones_pop(StonesBoard *board, StoneMask groups, bool has_nuisance) {
    if (has_nuisance) {
        groups |= stones_nuisance_beside(board, groups);
    }
    stones_remove(board, groups);
    return groups;
}

// Plays out the chain of a settled board. `links` may be null.
ALWAYS_INLINE Chain stones_resolve(StonesBoard *board, bool classic, Link *links) {
    Chain chain = {0};
    bool has_nuisance = mask_any(stones_nuisance(board));
    StoneMask groups = stones_groups(board, classic);
    while (mask_any(groups)) {
        Link link = {.board = *board, .stones = mask_count(groups)};
        link.points = link_points(board, groups, classic, chain.links);
        link.popped = stones_pop(board, groups, has_nuisance);
        if (links != NULL) {
            links[chain.links] = link;
        }
        chain.points += link.points;
        chain.stones += link.stones;
        chain.links++;
        groups = stones_groups(board, classic);
    }
    return chain;
}

ALWAYS_INLINE bool stones_entry_is_blocked(const StonesBoard *board) {
    return stones_occupied(board)[ENTRY_COLUMN] >> ENTRY_ROW != 0;
}

// Lands a pair on a settled board. False if that ends the game before anything can pop.
ALWAYS_INLINE bool stones_land(StonesBoard *board, const StonesMode *mode, uint8_t colours,
                               Move move) {
    int x = move_column(move);
    bool is_child_lower = move_side(move) == CHILD_DOWN;
    stones_drop(board, x, is_child_lower ? child_colour(colours) : pivot_colour(colours));
    stones_drop(board, x + child_offset(move_side(move)).x,
                is_child_lower ? pivot_colour(colours) : child_colour(colours));
    stones_keep(board, mask_of_rows_below(mode->rows));
    return mode->classic || !mask_any(stones_occupied(board) & ~mask_of_rows_below(ENTRY_ROW));
}

// One whole move on a settled board. `links` may be null.
ALWAYS_INLINE Chain stones_play(StonesBoard *board, const StonesMode *mode, uint8_t colours,
                                Move move, Link *links) {
    if (!stones_land(board, mode, colours, move)) {
        return (Chain){.is_fatal = true};
    }
    Chain chain = stones_resolve(board, mode->classic, links);
    chain.is_fatal = stones_entry_is_blocked(board);
    return chain;
}
