// The value of a stack in versus: the attack that it goes on to make, less the cost of topping out.
//
// It is a network with one hidden layer over sparse inputs, in integers, as in chess engines' NNUE
// (Yu Nasu, 2018). bench/learn_blocks.c learns the weights by self-play.
#pragma once

#include "games/blocks/ai/inputs.h"

enum {
    NETWORK_UNITS = 32,  // the first half add to the value, and the rest take away
    DISCOUNT_MOVES = 32, // each move makes what follows worth one part in this many less
};

typedef struct {
    _Alignas(64) int16_t weights[INPUT_COUNT][NETWORK_UNITS];
} Network;

extern const Network BLOCKS_NETWORK;

// A quarter of the units.
typedef int16_t Units __attribute__((vector_size(NETWORK_UNITS / 4 * sizeof(int16_t))));

ALWAYS_INLINE Units units_rectified(Units sums) {
    return sums & (sums > 0);
}

ALWAYS_INLINE int network_value(const Network *network, const Inputs *inputs) {
    Units sums[4] = {0};
    for (int i = 0; i < inputs->count; i++) {
        const Units *weights = (const Units *)network->weights[inputs->list[i]];
        for (int quarter = 0; quarter < 4; quarter++) {
            sums[quarter] += weights[quarter];
        }
    }
    Units parts = units_rectified(sums[0]) + units_rectified(sums[1]) - units_rectified(sums[2]) -
                  units_rectified(sums[3]);
    int value = 0;
    for (int unit = 0; unit < NETWORK_UNITS / 4; unit++) {
        value += parts[unit];
    }
    return value;
}
