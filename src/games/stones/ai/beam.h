// One ply of the coach's beam search: it places a pair on each board in every way, and keeps the
// best.
#pragma once

#include "base/cpu.h"
#include "engine/ai.h"
#include "games/stones/ai/incoming.h"

enum {
    MOST_PAIRS_SEEN = 3,
    NO_SCORE = INT32_MIN / 2,
};

// The first moves that lead to a board. The first of them is its root.
typedef struct {
    uint8_t moves[MOST_PAIRS_SEEN];
    uint8_t length;
} Path;

typedef struct {
    StonesBoard board;
    int32_t score;      // the sum of the two below, and of the board's shape
    int32_t path_score; // for the moves that led here
    int16_t potential;  // for the chain that stands ready
    int16_t owed;       // nuisance that has neither landed nor been cancelled
    Path path;
} Node;

typedef struct {
    Node *nodes;
    int64_t *order; // a score above an index into `nodes`; the best comes first
    int count;
} Frontier;

typedef struct {
    int32_t score;
    Path path;
} RootResult;

// What one ply found for each root.
typedef struct {
    RootResult built[PLACEMENTS]; // the best board; NO_SCORE if none is alive
    RootResult fired[PLACEMENTS]; // the best chain
    uint32_t followed;            // bit n is set if root n had a board in the beam
    // In links, over all roots.
    int longest_ready;
    int longest_fired; // of the chains that leave room to play on
    int64_t most_points;
} PlyResults;

// What the plies of one search share.
typedef struct {
    const StonesMode *mode;
    const int32_t *weights;
    Stone last_colour;    // the highest that is in play
    uint32_t *placements; // by skyline_key(); 0 until it is needed
    uint64_t *seen;       // hashes of boards
    uint64_t seen_mask;
    uint64_t plies; // so far, which keeps the hashes of different plies apart
    int64_t nodes;
    // Only under nuisance, or with an aim.
    int owed; // at the start
    StonesPurse purse;
    int least_links;
} Beam;

typedef struct {
    uint8_t pair;
    bool is_seen;          // by the player, rather than hypothetical
    int width;             // how many boards to keep
    int plies_left;        // after this one
    uint32_t roots;        // the moves to try at the first ply
    int held;              // what a board owes beyond this lands after the pair
    const int32_t *enough; // this ply's row of the Aim; may be null
} Ply;

typedef struct {
    void (*advance)(Beam *beam, const Ply *ply, const Frontier *parents, Frontier *children,
                    PlyResults *results);
} BeamKernel;

DECLARE_TUNED(BeamKernel, STONES_BEAM);

// For a pair of one colour, the move with the child up or to the right that does the same.
static inline Move move_twin(Move move) {
    if (move_side(move) == CHILD_LEFT) {
        return stones_move(move_column(move) - 1, CHILD_RIGHT);
    }
    return move_side(move) == CHILD_DOWN ? stones_move(move_column(move), CHILD_UP) : move;
}

// The move that stands for `move` and its twin, if it has one.
static inline Move root_for(uint8_t pair, Move move) {
    return pivot_colour(pair) == child_colour(pair) ? move_twin(move) : move;
}

// The line stops where nuisance may land, since its later moves are for another board.
static inline Plan plan_for(Move move, int64_t value, Path path, Incoming incoming) {
    Plan plan = {value, 1, {move}};
    int length = min_int(path.length, incoming_dry_pairs(incoming));
    for (; plan.line_length < length; plan.line_length++) {
        plan.line[plan.line_length] = path.moves[plan.line_length];
    }
    return plan;
}
