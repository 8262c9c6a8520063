// Plays on through a queue with a narrow beam. The coach's weights choose the moves, and what they
// gain is counted by the rules.
#pragma once

#include "base/cpu.h"
#include "games/blocks/ai/node.h"

enum {
    MOST_FUTURES = 64,
    PERSON_WIDTH = 2, // about a person's strength; a wide beam mends holes as few people could
    // Gains are in hundredths of a point of attack, of a single's score, or of a piece in a race.
    GAIN_UNIT = 100,
    // A race's finish is mostly too far away for a play-out to reach. So each move is taken to have
    // a chance of one in this many of being the last whose waste can be made good.
    RACE_REACH = 8,
    LAST_STRETCH = 12, // pieces from a race's finish, within which a play-out runs to the end
    DUG_GRAINS = 12,   // that sound play spends on a line of garbage
    CERTAIN = 1024,
};

// One way in which the game may go on.
typedef struct {
    Node node;
    int value;  // to the coach
    int liking; // the value as swayed by a whim, by which futures are kept
    int gain;
    int chance;        // out of CERTAIN, that what comes next still counts
    int useful_grains; // in a race
    bool runs_to_finish;
} Future;

// The grains that are on their way to a race's finish: those in the lowest lines that it still
// needs, passing over lines with holes. Any others are pieces spent for nothing.
ALWAYS_INLINE int count_useful_grains(const Node *node, const Features *features) {
    int grains = 0;
    for (int y = 0, lines = 0; !node->digs && y < features->height && lines < node->lines_left;
         y++) {
        uint64_t line = plane_line(&node->filled, y);
        if (line == plane_line(&features->shadow, y)) {
            grains += count_bits(line);
            lines++;
        }
    }
    return grains;
}

ALWAYS_INLINE int grains_a_line(const Node *node) {
    return node->digs ? DUG_GRAINS : BLOCKS_COLUMNS;
}

static inline Future future_of(const Position *position) {
    Future future = {.node = node_of(position), .chance = CERTAIN};
    Features features;
    features_measure(&features, &future.node.filled);
    future.useful_grains = count_useful_grains(&future.node, &features);
    int64_t needed =
        (int64_t)future.node.lines_left * grains_a_line(&future.node) - future.useful_grains;
    future.runs_to_finish = needed <= (int64_t)LAST_STRETCH * PIECE_GRAINS;
    return future;
}

// Those that have not ended have all made the same number of moves.
typedef struct {
    int count;
    Future list[MOST_FUTURES];
} Futures;

typedef struct {
    const BlocksMode *mode;
    const Queue *queue; // with a piece for each move, and one more for hold
    // Sways close choices a little, and each value in another way. Without it, every play-out would
    // treat the pieces in sight alike, and one chance oversight would pass for a sure loss.
    uint64_t whim;
    bool overlooks_tucks; // at most moves, as a person does; T-spins are always seen
} Playout;

typedef struct {
    void (*play)(const Playout *playout, Future *future, Move move);
    // Plays on until `moves` have been made, and keeps the best `width` futures after each move,
    // the best first.
    void (*advance)(const Playout *playout, Futures *futures, int moves, int width);
} BlocksPlayout;

DECLARE_TUNED(BlocksPlayout, BLOCKS_PLAYOUT);
