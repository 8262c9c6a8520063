// The nuisance that a board owes, as the search and the grading foresee it.
#pragma once

#include "games/stones/rules/garbage.h"
#include "games/stones/rules/rules.h"

enum {
    MOST_FORESEEN = INT16_MAX,
};

typedef struct {
    int owed;
    int pairs; // it starts to land after this many, the last of which can still cancel it
} Incoming;

static inline Incoming incoming_of(const Position *position) {
    return (Incoming){min_int(position->garbage, MOST_FORESEEN),
                      max_int(stones_state(position)->wave_in, 1)};
}

// `depth` counts pairs from 0.
static inline bool incoming_lands_at(Incoming incoming, int depth) {
    return incoming.owed > 0 && depth + 1 >= incoming.pairs;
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
