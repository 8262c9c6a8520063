// The nuisance that a board owes, as the search and the grading foresee it.
#pragma once

#include "games/stones/ai/weights.h"
#include "games/stones/rules/garbage.h"
#include "games/stones/rules/rules.h"

enum {
    MOST_FORESEEN = INT16_MAX,
    // A position does not tell how long the rival's chain will go on, so this is a careful guess.
    PAIRS_IN_A_CHAIN = 3,
};

// A chain cancels first what would land first.
typedef struct {
    int owed;
    int later; // the part of that which does not land after the first pair,
    int pairs; // but after this many
} Incoming;

static inline Incoming incoming_of(const Position *position) {
    int owed = min_int(position->garbage, MOST_FORESEEN);
    if (stones_mode(position)->has_waves) {
        return (Incoming){owed, owed, max_int(stones_state(position)->wave_in, 1)};
    }
    return (Incoming){owed, min_int(position->garbage_later, owed), PAIRS_IN_A_CHAIN};
}

// How much still cannot land after the pair at `depth`, which counts from 0.
static inline int incoming_held_at(Incoming incoming, int depth) {
    return depth + 1 < incoming.pairs ? incoming.later : 0;
}

static inline bool incoming_lands_at(Incoming incoming, int depth) {
    return incoming.owed > incoming_held_at(incoming, depth);
}

// How many pairs are sure to be placed before any of it lands.
static inline int incoming_dry_pairs(Incoming incoming) {
    return incoming.owed == 0 ? INT32_MAX : incoming_lands_at(incoming, 0) ? 1 : incoming.pairs;
}

// What the search gives for cancelling all of `owed`. Nuisance beyond a boardful is no more fatal,
// so cancelling it is worth much less.
static inline int stones_debt_cost(const int32_t *weights, int owed) {
    const int boardful = 60;
    const int excess_divisor = 50;
    int weight = weights[WEIGHT_CANCEL];
    return weight * min_int(owed, boardful) + weight * max_int(owed - boardful, 0) / excess_divisor;
}

// Whether `count` stones end the game, if those beyond whole rows fall in the worst columns.
ALWAYS_INLINE bool nuisance_may_bury(const StonesBoard *board, bool classic, int count) {
    int rows = (count + STONES_COLUMNS - 1) / STONES_COLUMNS;
    StoneMask high = stones_occupied(board) & ~mask_of_rows_below(max_int(ENTRY_ROW - rows, 0));
    return rows > ENTRY_ROW || (classic ? high[ENTRY_COLUMN] != 0 : mask_any(high));
}

// Nobody knows which columns the odd stones fall in, so this drops the nearest number of whole
// rows. False if they end the game.
static inline bool nuisance_land_rows(StonesBoard *board, const StonesMode *mode, int count) {
    for (int left = count; left >= STONES_COLUMNS / 2; left -= STONES_COLUMNS) {
        stones_fill(board, stones_landing_cells(board), STONE_NUISANCE);
        stones_keep(board, mask_of_rows_below(mode->rows));
    }
    return mode->classic ? !stones_entry_is_blocked(board) : !stones_reach_top_row(board);
}
