// A review's praise: the techniques that a player used, each at its best.
#pragma once

#include "analysis/packed_reason.h"
#include "engine/game.h"

enum {
    MAX_TECHNIQUES = 12, // of one game
    SHOWN_TECHNIQUES = 3,
};

typedef struct {
    PackedReason technique; // the use with the largest first number, and of equals the earliest
    int number;             // of that move
    int uses;
} BestMoment;

// Start from {0}. The rarest technique is first, since it says the most.
typedef struct {
    int count;
    BestMoment list[MAX_TECHNIQUES];
} BestMoments;

void best_moments_add(BestMoments *moments, const PackedReason *technique, int number);

// An array of the shown moments, each with "number", "technique" and "uses".
void best_moments_write_json(const Game *game, const BestMoments *moments, const char *key,
                             Text *out);
