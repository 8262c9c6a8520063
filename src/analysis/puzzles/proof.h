// Proves a short puzzle by trying every line: the most that can be reached, and that only one first
// move reaches it.
#pragma once

#include "analysis/puzzles/rated_puzzle.h"
#include "engine/specialist.h"

// Start from {0} with the game set.
typedef struct {
    const Game *game;
    const Specialist *specialist; // may be null
    void *memory;                 // the specialist's
    int64_t nodes;                // over all proofs
    int64_t stop_at;
} Prover;

typedef struct {
    bool may_rise; // the goal's amount becomes the most that the moves allow
    bool has_one_start;
} ProofTerms;

// Fills in the position, goal, solution and ways. False unless the goal takes all of its moves.
bool prove_puzzle(Prover *prover, const Position *start, Goal goal, ProofTerms terms,
                  RatedPuzzle *rated);
