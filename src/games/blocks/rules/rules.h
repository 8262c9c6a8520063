// The rules of Blocks: hold, locking a piece, clearing lines, the end, and the deal.
#pragma once

#include "engine/game.h"
#include "games/blocks/rules/randomizer.h"
#include "games/blocks/rules/scoring.h"

typedef struct {
    const struct BlocksAiParams *ai; // data only, so that the rules link without the search
    bool marathon; // levels, exponential scores, clears that take time, and unlimited lock resets
    int previews;
    int goal_lines; // 0 for none
    // If this is not 0, the goal is of garbage lines, and so many of them stand at a time.
    int standing_garbage;
    bool is_versus; // attack cancels garbage, and the level rises with the clock
} BlocksMode;

typedef struct {
    BlocksBoard board;
    Kind held;
    int level;
    int combo_length; // clears in a row
    bool difficult;   // the last clear was a difficult one
    int lines;
    int attack;
    int fours;
    int spins; // those that cleared lines
    int perfect_clears;
    int longest_combo;
    BagTally bag;
} BlocksState;

typedef struct {
    BlocksBoard locked; // with the piece in place and the full lines still there
    Lines full_lines;
    Piece piece;
    bool used_hold;
    Clear clear;
    int64_t points;
    int risen_lines; // of garbage, in the deal
} BlocksReport;

CHECK_FITS(BlocksState, GameState);
CHECK_FITS(BlocksReport, Report);

extern const Rules BLOCKS_RULES;

static inline const BlocksState *blocks_state(const Position *position) {
    return (const BlocksState *)&position->state;
}

static inline const BlocksReport *blocks_report(const Report *report) {
    return (const BlocksReport *)report;
}

const BlocksMode *blocks_mode(const Position *position);

// How many more lines, or lines of garbage, end the game: INT_MAX in a mode with no goal.
int blocks_lines_left(const Position *position);

// How many lines of garbage will rise after a lock that clears nothing.
int blocks_garbage_due(const Position *position);

// Replaces the board and the held piece, as when a position is loaded. Set the queue and the
// garbage first. A new bag follows that queue.
void blocks_set_board(Position *position, const BlocksBoard *board, Kind held);
// These two say what came before a loaded position. Set the board first.
void blocks_set_combo(Position *position, int combo_length, bool difficult);
void blocks_set_bag(Position *position, Kinds left);
// Lines that a race has cleared. Set them before the board.
void blocks_set_lines(Position *position, int lines);

// What the bag holds after the last piece of the queue.
Kinds blocks_bag_left(const Position *position);
// For a caller that deals. The queue must have room.
void blocks_add_piece(Position *position, Kind kind);

// The piece that hold would bring, or KIND_NONE if there is none or it could not enter.
Kind blocks_piece_after_hold(const Position *position);
// Puts the front of the queue on hold, and the piece that it is swapped for in its place.
void blocks_hold(Position *position);

void blocks_set_level(Position *position, int level);
// In versus: after a lock that clears nothing, raises what is owed. Returns how many lines rose.
int blocks_land_garbage(Position *position, Dealer *dealer, Report *report);

// Scores points, which may raise the level.
void blocks_add_points(Position *position, int64_t points);
