// Plays on from a move as a fair player would, to see what chain comes of it. The player is the
// coach's beam, kept so narrow that it cannot make up for a bad move as the coach does.
#pragma once

#include "games/stones/ai/beam.h"
#include "games/stones/ai/palette.h"

enum {
    PLAYOUT_PAIRS = 8, // with those in view
    PAIR_KINDS = DEALT_COLOURS * DEALT_COLOURS,
    OPENING_WIDTH = 12,
    PLAYOUT_HASHES = 1024,
};

typedef struct {
    Node nodes[OPENING_WIDTH];
    int64_t order[OPENING_WIDTH];
    int count;
} Boards;

// What the playouts of one position share.
typedef struct {
    const BeamKernel *kernel;
    Beam beam;
    Palette palette;
    Incoming incoming;
    uint32_t placements[SKYLINE_KEYS];
    uint64_t hashes[PLAYOUT_HASHES];
} Player;

typedef struct {
    Boards boards;
    int pairs; // placed so far
    int fired; // links of the longest chain that could have been fired on the way
    int ready; // and of the longest that the last pair left ready
} Progress;

// A move, played on through the pairs in view and each pair that may come next. All of its playouts
// share that, so it can afford a wider beam.
typedef struct {
    Progress after[PAIR_KINDS];
    int pairs_left;
    Path building; // to the best board, through the pairs in view
    Path firing;   // to the best chain that they fire
    int links_fired;
} Opening;

// The pairs that follow those in view, each below PAIR_KINDS.
typedef struct {
    uint8_t pairs[PLAYOUT_PAIRS];
} Luck;

typedef struct {
    bool survives;
    int links; // of the longest chain that was fired, or that stands ready at the end
} Outcome;

void stones_player_begin(Player *player, const Position *position, CpuLevel cpu);
void stones_player_open(Player *player, const Position *position, Move move, Opening *opening);
Outcome stones_player_play_on(Player *player, const Opening *opening, const Luck *luck);
