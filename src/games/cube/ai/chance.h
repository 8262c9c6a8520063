// The chance that the player of human.h reaches their target from a board. It is the product of
// two: that of getting out of any present trouble, and that of going the rest of the way. The
// log-odds of each are the sum of a weight for each of some traits of the board.
// bench/learn_cube.c learns the weights.
#pragma once

#include "games/cube/ai/human.h"

enum {
    SURE_CHANCE = 1 << 16,
    ODDS_UNIT = 256, // this much more weight doubles the odds

    RANKS = 18,    // a gap, the tiles up to 65536 and beyond, and a glitch
    RANK_GAPS = 4, // neighbours are equal, or one, two or more ranks apart
    STAGES = 5,    // the target is the goal, the next tile, and so on
    PROGRESS_STEPS = 32,
    STAGE_STEPS = 40, // of progress, since small tiles lie beside the target when it is made
    ROOM_STEPS = 16,
    LEADERS = 4,    // the largest tiles, whose places outlast any play-out
    SHORTFALLS = 6, // a leader is one doubling short of the target, or two, and so on
    // A leader is inside along some of the axes, and is beside the one before it or is not.
    PLACES = 2 * (AXIS_COUNT + 1),

    // Where each kind of trait begins among the weights.
    TRAIT_PROGRESS = 0,
    TRAIT_LEADER = TRAIT_PROGRESS + STAGES * STAGE_STEPS,
    TRAIT_ROOM = TRAIT_LEADER + LEADERS * SHORTFALLS * PLACES,
    TRAIT_TWINS = TRAIT_ROOM + ROOM_STEPS, // a rank that is there twice or more
    TRAIT_CELL = TRAIT_TWINS + RANKS,      // its rank, by along how many axes it is inside
    TRAIT_WEDGE = TRAIT_CELL + (AXIS_COUNT + 1) * RANKS, // the lower of two ranks around a smaller
    TRAIT_NEIGHBOURS = TRAIT_WEDGE + RANKS, // the higher rank and the gap, on an edge and elsewhere
    TRAIT_COUNT = TRAIT_NEIGHBOURS + 2 * RANK_GAPS * RANKS,

    MOST_TRAITS = 1 + RANKS + CUBE_CELLS * (1 + 2 * AXIS_COUNT),
};

typedef struct {
    // These tell of the rest of the way.
    int progress;
    int leaders[LEADERS];
    // These tell of present trouble.
    int count;
    uint16_t list[MOST_TRAITS]; // one may be there many times
} Traits;

// For each variant.
extern const int16_t CUBE_TRAIT_WEIGHTS[][TRAIT_COUNT];

// The sum of the tiles, in steps of which PROGRESS_STEPS make 2^power. It stops at a few times
// that.
int cube_progress(const CubeBoard *board, int power);

// The board has been slid and not yet dealt to, and lacks the target.
void cube_list_traits(const Human *human, const CubeBoard *board, Traits *traits);
// Of SURE_CHANCE.
int cube_chance(const Traits *traits, const int16_t *weights);
