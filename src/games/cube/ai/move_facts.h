// Visible features of the board after a move and before the deal. Explanations use them.
#pragma once

#include "games/cube/rules/rules.h"

// Tiles are given as powers, and 0 is none.
typedef enum {
    FEATURE_GOAL,     // 1 if the move is the first to reach the goal
    FEATURE_RISK,     // the percentage of deals that would end the game, to the nearest
    FEATURE_CORNER,   // 1 if a corner holds a tile of the largest value
    FEATURE_MADE,     // the largest tile that the move made
    FEATURE_FREE,     // cells
    FEATURE_PAIR,     // the largest tile that a second slide could merge with another
    FEATURE_READY,    // the most merges that a second slide could make
    FEATURE_CHANCES,  // the merges that a second slide could make, summed over the axes
    FEATURE_WEDGE,    // the largest size reached on both sides of a smaller tile
    FEATURE_STRANDED, // the largest tile with a smaller one or a gap on both sides
    FEATURE_DISORDER, // lines whose tiles both rise and fall
    FEATURE_COUNT,
} Feature;

typedef struct {
    bool is_legal; // all else is 0 if not
    int merges;
    int top;
    int features[FEATURE_COUNT];
} CubeMoveFacts;

CubeMoveFacts cube_move_facts(const Position *position, Move move);

// How many cells are free after the move that frees the most.
int cube_most_room(const Position *position);
