// Counts the bag as a player can, from the pieces that they have seen, and imagines what follows.
#pragma once

#include "engine/weighing.h"

typedef struct {
    Queue seen;     // from the piece in hand on
    int left;       // how many pieces the bag of the last one still holds
    unsigned drawn; // bit k: kind k is known to have left that bag
} BagCount;

// What is known `later` turns after `turn`, to a player who has watched since `before` turns
// earlier. The pieces still start from that of `turn`.
BagCount bag_count(const Turn *turn, int before, int later);

// The pieces seen, and then others that the bags could deal, up to at least `length`.
void bag_imagine(const BagCount *count, Random *random, int length, Queue *queue);
