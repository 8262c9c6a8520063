// A player of human strength, for whom moves are graded: a perfect one recovers from nearly
// anything. They judge each slide at a glance, and mix up those that look alike.
#pragma once

#include "games/cube/ai/eval.h"

typedef struct {
    const CubeMode *mode;
    Eval eval;
    int doubt;  // the most that is added by chance to a slide's evaluation
    int target; // the power of the tile that they play for: the goal, and after it the next
    CpuLevel cpu;
} Human;

// A game in the player's hands, between a slide and its deal.
typedef struct {
    CubeBoard board;
    int moves;
} Slid;

Human cube_human(const Position *position, CpuLevel cpu);

// `move` is legal.
Slid cube_slid(const Position *position, Move move);

// Deals, and makes the next slide: `wanted` if that is legal, and otherwise the player's own
// choice. Returns it, or CUBE_MOVES if the game is lost.
Move human_play(const Human *human, Slid *slid, Move wanted, Random *random);

typedef struct {
    // The slide of human_play(), on a board that has been dealt to.
    Move (*slide)(const Human *human, CubeBoard *board, Move wanted, Random *random);
} CubeHuman;

DECLARE_TUNED(CubeHuman, CUBE_HUMAN);

ALWAYS_INLINE bool board_has_power(const CubeBoard *board, int power) {
    U8x16 found = {0};
    for (int i = 0; i < CUBE_SIDE; i++) {
        found |= (U8x16)(board->layers[i] == (uint8_t)power);
    }
    return lanes_to_bits(found) != 0;
}
