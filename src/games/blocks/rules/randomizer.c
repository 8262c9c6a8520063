#include "games/blocks/rules/randomizer.h"

// A kind that comes twice must be of a new bag.
static Kinds draw(Kinds drawn, Kind kind) {
    Kinds bit = (Kinds)(1U << kind);
    drawn = (drawn & bit) != 0 ? bit : drawn | bit;
    return drawn == FULL_BAG ? 0 : drawn;
}

Kinds bag_left(const BagTally *tally, const Queue *queue) {
    // The count is of a longer queue.
    if (tally->counted > queue->length) {
        return FULL_BAG;
    }
    Kinds drawn = tally->drawn;
    for (int i = tally->counted; i < queue->length; i++) {
        drawn = draw(drawn, queue_at(queue, i));
    }
    return drawn ^ FULL_BAG;
}

BagTally bag_after(const Queue *queue, Kinds left) {
    ASSERT(left != 0 && left <= FULL_BAG);
    return (BagTally){queue->length, left ^ FULL_BAG, .is_given = left != FULL_BAG};
}

void bag_note_taken(BagTally *tally, Kind kind) {
    if (tally->counted > 0) {
        tally->counted--;
    } else {
        tally->drawn = draw(tally->drawn, kind);
    }
}

static void open_bag(BagTally *tally, const Queue *queue, Dealer *dealer) {
    Kinds left = bag_left(tally, queue);
    if (tally->counted > queue->length || (!tally->is_given && left != FULL_BAG)) {
        left = FULL_BAG;
        *tally = bag_after(queue, left);
    }
    tally->is_given = false;
    uint8_t bag[PIECE_KINDS];
    int size = 0;
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        if ((left >> kind & 1) != 0) {
            bag[size++] = (uint8_t)kind;
        }
    }
    random_shuffle(&dealer->random, bag, size);
    for (int i = 0; i < size; i++) {
        queue_push(&dealer->shuffled, bag[i]);
    }
}

void bag_deal(BagTally *tally, Queue *queue, Dealer *dealer) {
    if (dealer->shuffled.length == 0) {
        open_bag(tally, queue, dealer);
    }
    queue_push(queue, queue_pop(&dealer->shuffled));
}
