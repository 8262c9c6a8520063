// The 7-bag randomiser, and the count of its bag that a player can keep.
#pragma once

#include "engine/position.h"
#include "games/blocks/rules/piece.h"

// Bit k stands for kind k.
typedef uint8_t Kinds;

enum {
    FULL_BAG = (1 << PIECE_KINDS) - 1,
};

// It is kept at the front of the queue, so a queue that is cut to its previews gives nothing away.
typedef struct {
    uint16_t counted; // pieces at the front of the queue that `drawn` has taken in already
    Kinds drawn;      // from the bag of the next piece after those
    bool is_given;    // by a loaded position, so the next deal finishes this bag
} BagTally;

// What the bag holds once the last piece of the queue has left it. Never none.
Kinds bag_left(const BagTally *tally, const Queue *queue);
// For a queue that has been loaded.
BagTally bag_after(const Queue *queue, Kinds left);

// Call for each piece that leaves the front of the queue.
void bag_note_taken(BagTally *tally, Kind kind);
// Adds a piece to the queue.
void bag_deal(BagTally *tally, Queue *queue, Dealer *dealer);
