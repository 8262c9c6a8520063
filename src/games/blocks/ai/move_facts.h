// The facts about a plan that explanations and grades use. They come from playing the plan by the
// rules. Columns count from 1 here, so that 0 can stand for none.
#pragma once

#include "engine/ai.h"
#include "games/blocks/rules/scoring.h"

enum {
    DEEP_PIT = 3,    // lines; only an I fills such a pit cleanly
    TALL_STACK = 14, // lines
};

typedef struct {
    int height;
    int holes;
    int holes_in[BLOCKS_COLUMNS];
    int cover_in[BLOCKS_COLUMNS]; // the grains above a column's lowest hole
    int cover;
    int heights[BLOCKS_COLUMNS];
    int well;        // the lowest column
    int ready_lines; // that an I would clear there
    int bumpiness;   // the steps between neighbouring columns added up, leaving out the well
    int pits;        // deep ones, besides the well
    int pit;         // the deepest of those
    int pit_depth;
    int slot; // the middle of a slot that a T can spin into, in a mode that rewards spins
    // Bit n: a T can somehow spin in to face down, with its middle in column n.
    unsigned spin_columns;
    int spin_lines; // the most that a T-spin would clear, in a mode that rewards spins
} StackFacts;

// What a move can achieve in its mode, the most notable first.
typedef enum {
    EVENT_WIN,
    EVENT_PERFECT,
    EVENT_SPIN, // in a mode that rewards spins
    EVENT_FOUR, // in a mode with no goal of lines
    EVENT_COUNT,
} Event;

// How a piece gets to its place.
typedef enum {
    ROUTE_DROP,
    ROUTE_TUCK,  // it is lowered, and slid under an overhang
    ROUTE_TWIST, // it is lowered, and turned
} Route;

typedef struct {
    // Of the first move.
    StackFacts before;
    StackFacts after;
    Kind kind;
    int column; // its leftmost
    Route route;
    Kind saved; // the piece that it puts on hold
    Clear clear;
    int most_lines;           // that any move would clear
    bool is_small_clear;      // smaller than its mode aims for
    bool breaks_back_to_back; // in a mode that rewards it
    int new_hole;             // a column that has more holes than before
    int buried_hole;          // the easiest to dig of those with more grains above their holes
    // Lines of garbage, in versus.
    int cancelled;
    int sent;
    int risen;
    int held_off;   // they would have risen, but for a clear
    bool is_buried; // what rises leaves no room for the next piece

    // Of the whole line. Its moves count from 1, and 0 is never.
    int event_move[EVENT_COUNT]; // the first
    int top_out_move;
    int mended_move; // after which there are no more holes than before the first
    int last_holes;
    int attack; // in a mode that rewards it
} BlocksMoveFacts;

BlocksMoveFacts blocks_move_facts(const Position *position, const Plan *plan);

static inline bool stack_can_spin(const StackFacts *stack, int column) {
    return (stack->spin_columns >> column & 1) != 0;
}

// A slot needs a roof, so the hole under that is not counted here.
static inline int stack_bad_holes(const StackFacts *stack) {
    return stack->holes - (stack->slot != 0);
}
