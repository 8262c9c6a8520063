// The rules of Stones: landing a pair, chains and their scores, the end, and the deal.
#pragma once

#include "games/game.h"
#include "games/stones/pair.h"

enum {
    STANDARD_GROUP = 3,
    CLASSIC_GROUP = 4,
    // Each link takes at least three of the visible stones.
    MAX_LINKS = STONES_COLUMNS * STONES_VISIBLE_ROWS / 3,
};

typedef struct {
    bool classic; // groups of four, a hidden row, and the community's scoring, ending and queue
    int rows;
    int previews;
} StonesMode;

typedef struct {
    StonesBoard board;
    int last_chain;
    int best_chain;
    int stones_cleared;
} StonesState;

typedef struct {
    StonesBoard board; // at rest, with the groups still on it
    StoneMask popped;  // nuisance included
    int64_t points;
    int stones; // nuisance not included
} Link;

typedef struct {
    StonesBoard touched; // as the pair touched down, before anything fell
    StonesBoard landed;  // all at rest, with any stone that is too high to be kept
    StoneMask pair;      // the pair's cells in `touched`
    int link_count;
    Link links[MAX_LINKS];
} StonesReport;

CHECK_FITS(StonesState, GameState);
CHECK_FITS(StonesReport, Report);

extern const Rules STONES_RULES;

static inline const StonesState *stones_state(const Position *position) {
    return (const StonesState *)&position->state;
}

static inline const StonesReport *stones_report(const Report *report) {
    return (const StonesReport *)report;
}

const StonesMode *stones_mode(const Position *position);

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

// Replaces the board, as when a position is loaded.
void stones_set_board(Position *position, const StonesBoard *board);
