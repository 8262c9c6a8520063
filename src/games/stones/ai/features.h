// Finds triggers, the cells where one or two key stones would complete a group, in all columns at
// once.
#pragma once

#include "games/stones/rules/chain.h"

enum {
    FEW_FREE_CELLS = 12,
};

// What it takes to complete a group. Each mask holds landing cells.
typedef struct {
    StoneMask one_key;  // one stone here is enough
    StoneMask two_keys; // it takes a second on top of it
} Triggers;

// The stones of a board that is at rest, by the size of their groups.
typedef struct {
    StoneMask in_twos; // or larger
    StoneMask in_threes;
} Clusters;

ALWAYS_INLINE Clusters clusters_of(const StonesBoard *board) {
    Connections connections = stones_connections(board);
    return (Clusters){bonds_at_least_one(&connections),
                      bonds_find_groups(&connections, STANDARD_GROUP)};
}

// The cells that have one of `cells` to their left, to their right or under them.
ALWAYS_INLINE StoneMask mask_around(StoneMask cells) {
    return mask_moved_left(cells) | mask_moved_right(cells) | cells << 1;
}

// How many rows a stone can land in and still pop.
ALWAYS_INLINE int stones_live_rows(bool classic) {
    return classic ? STONES_VISIBLE_ROWS : ENTRY_ROW;
}

ALWAYS_INLINE int stones_free_cells(bool classic, int stones) {
    return STONES_COLUMNS * stones_live_rows(classic) - stones;
}

// Whether a few more pairs are sure to fit.
ALWAYS_INLINE bool stones_has_room(const StonesBoard *board, bool classic) {
    StoneMask occupied = stones_occupied(board);
    return stones_free_cells(classic, mask_count(occupied)) > FEW_FREE_CELLS &&
           !mask_has(occupied, ENTRY_COLUMN, ENTRY_ROW - 2);
}

// Adds up the groups around each landing cell. A group that touches one from two sides is counted
// twice, which does no harm: it has three stones already.
ALWAYS_INLINE Triggers triggers_of(const StonesBoard *board, const Clusters *clusters, Stone colour,
                                   bool classic) {
    StoneMask own = stones_of(board, colour);
    StoneMask left = mask_moved_left(own);
    StoneMask right = mask_moved_right(own);
    StoneMask under = own << 1;
    StoneMask one_side = left | right | under;
    StoneMask two_sides = (left & right) | (under & (left | right));
    StoneMask by_a_two = mask_around(own & clusters->in_twos);
    StoneMask joins_two = two_sides | by_a_two;
    StoneMask joins_three =
        (left & right & under) | (two_sides & by_a_two) | mask_around(own & clusters->in_threes);

    StoneMask one_key = classic ? joins_three : joins_two;
    StoneMask two_keys = classic ? joins_two | joins_two >> 1 | (one_side & one_side >> 1)
                                 : one_side | one_side >> 1;
    StoneMask live = mask_of_rows_below(stones_live_rows(classic));
    StoneMask landing = stones_landing_cells(board);
    return (Triggers){one_key & landing & live, two_keys & ~one_key & landing & live >> 1};
}
