// What a move does to a board: the landing, the chain and the end of the game.
// Play, the benchmark and the coach's search all compile these same steps.
#pragma once

#include "games/stones/rules/movegen.h"
#include "games/stones/rules/scoring.h"

enum {
    // Each link takes at least three of the visible stones.
    MAX_LINKS = STONES_COLUMNS * STONES_VISIBLE_ROWS / 3,
    SHORTEST_CHAIN = 2, // one link alone is only a pop
};

typedef struct {
    const struct StonesAiParams *ai; // data only, so that the rules link without the search
    bool classic; // groups of four, a hidden row, and the community's scoring, ending and queue
    int rows;
    int previews;
    bool has_waves; // of nuisance, with each of which pairs fall faster
    bool is_versus;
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

// The stones that are ready to pop.
ALWAYS_INLINE StoneMask stones_groups(const StonesBoard *board, bool classic) {
    Connections connections = stones_connections(board);
    return bonds_find_groups(&connections, stones_group_size(classic));
}

// Pops the groups and the nuisance beside them, and returns the cells of both. Most boards have no
// nuisance, and skipping the test for it speeds up each link.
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
    while (mask_count(groups) > 0) {
        Link link = {.board = *board};
        link.popped = stones_pop(board, groups, has_nuisance);
        // The next link waits for these, and nothing waits for the points.
        StoneMask next = stones_groups(board, classic);
        link.stones = mask_count(groups);
        link.points = link_points(&link.board, groups, classic, chain.links);
        if (links != NULL) {
            ASSERT(chain.links < MAX_LINKS);
            links[chain.links] = link;
        }
        chain.points += link.points;
        chain.stones += link.stones;
        chain.links++;
        groups = next;
    }
    return chain;
}

ALWAYS_INLINE bool stones_entry_is_blocked(const StonesBoard *board) {
    return stones_occupied(board)[ENTRY_COLUMN] >> ENTRY_ROW != 0;
}

ALWAYS_INLINE bool stones_reach_top_row(const StonesBoard *board) {
    return mask_any(stones_occupied(board) & ~mask_of_rows_below(ENTRY_ROW));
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
    return mode->classic || !stones_reach_top_row(board);
}

// One whole move on a settled board. `links` may be null.
ALWAYS_INLINE Chain stones_play(StonesBoard *board, const StonesMode *mode, uint8_t colours,
                                Move move, Link *links) {
    ASSERT(move < PLACEMENTS && stones_is_settled(board));
    if (!stones_land(board, mode, colours, move)) {
        return (Chain){.is_fatal = true};
    }
    Chain chain = stones_resolve(board, mode->classic, links);
    chain.is_fatal = stones_entry_is_blocked(board);
    return chain;
}
