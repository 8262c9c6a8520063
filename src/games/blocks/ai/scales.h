// Compares two lines of play by playing each on under the same imagined deals.
#pragma once

#include "games/blocks/ai/bag.h"
#include "games/blocks/ai/leaf_value.h"
#include "games/blocks/ai/perfect.h"

enum {
    LONGEST_LINE = 12,
    SET_UP_HORIZON = 14, // moves, enough to finish an opener and spin in two Ts
    FAULT_LOSS = 60,     // the least that a review faults
    PAR_WORTH = 700,     // of a clean stack
};

// Moves that are made whatever is dealt, and how the game is played on from them.
typedef struct {
    int length;
    Move moves[LONGEST_LINE];
    bool is_studied; // with a wide beam, and not at a person's strength
    bool hunts;      // for a perfect clear with each deal
} Line;

typedef struct {
    const WeighParams *params;
    const BlocksMode *mode;
    Random random;
    BagCount bag;
    int horizon; // in moves
    bool counts_only_survival;
} Scales;

typedef struct {
    int gap; // in the units of a gain; negative if the played line is the better
    // In the units of a Weighing.
    int loss; // less one standard error, so that luck seldom adds a grade
    int noise;
    int worth;
    int rival_worth;
} Measure;

// Every deal starts with the pieces that had been seen `later` turns after the one to weigh.
Scales scales_new(const WeighParams *params, int later);

// Takes `deals` at the usual budget, or fewer if the answer is plain.
Measure scales_compare(Scales *scales, Line played, Line rival, int deals);

// A quick estimate of what a line goes on to gain.
int scales_expect(Scales *scales, Line line);

// What a line is expected to gain, from 0 to FULL_WORTH.
int scales_worth(const Scales *scales, int expected);

// How many pieces of sound play make up for a gap; at least 1.
int scales_pieces(const Scales *scales, int gap);
