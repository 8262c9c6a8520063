// What a move cost, measured by playing it and its rivals on under the same imagined luck.
#pragma once

#include "engine/ai.h"

enum {
    TURNS_BEFORE = 14,
    TURNS_AFTER = 40,
};

// A move of a recorded game, and the position before it as its player saw that.
typedef struct {
    Position position;
    Move move;
} Turn;

struct WeighParams {
    const Turn *turn; // the one to weigh; its move is legal
    // The turns around it that are known, as turn[-before] to turn[after]. Earlier ones tell what a
    // player could have counted. Later ones are a line to try: it may clear the move, and must
    // never condemn it.
    int before;
    int after;
    bool has_taught; // the review has given its lesson already
    int percent;     // of the game's usual budget
    uint64_t luck;   // each value imagines other deals
    CpuLevel cpu;    // changes the speed, never the answer
    void *workspace; // aligned to 64 bytes; what it holds beforehand changes nothing
};

struct Weighing {
    Plan played;
    Plan best; // `played` itself if no rival does better
    // How far what the player can expect has fallen, from 0 to FULL_WORTH, and its standard error.
    int loss;
    int noise;
    int worth;  // what they can expect after the move, from 0 to FULL_WORTH
    int weight; // how much the move counts toward accuracy, from 1 to FULL_WORTH
    // Why `played` is the worse. It is shown only if the loss is large and beyond the noise, and
    // may be left null for find_fault() to give.
    Reason fault;
    bool is_lesson; // the fault teaches a beginner something that needs saying only once
};

// The differences between two moves' outcomes, a pair for each luck. Start from {0}.
typedef struct {
    int count;
    int64_t sum;
    int64_t sum_of_squares;
} PairedGaps;

void paired_gaps_add(PairedGaps *gaps, int gap);
int paired_gaps_mean(const PairedGaps *gaps);
// The standard error of the mean, rounded up. FULL_WORTH until there are two pairs.
int paired_gaps_noise(const PairedGaps *gaps);
