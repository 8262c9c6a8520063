// The quick attacks that the pairs in view allow, which leave most of the board standing.
#pragma once

#include "games/stones/rules/rules.h"

enum {
    MOST_SHOTS = 3,
};

typedef struct {
    StonesBoard rest; // the board after it
    Move first;
    int pairs; // with the one that fires it
    int links;
    int attack;
    int promise; // a rough worth, by which shots are short-listed
} Shot;

typedef struct {
    int count;
    Shot best[MOST_SHOTS]; // the most promising first, each with another first move
    Shot all_clear;        // the soonest; it has no links if there is none
} Shots;

// `roots` has bit n set if move n may be made first.
void stones_find_shots(const Position *position, uint32_t roots, int least_attack, Shots *shots);
