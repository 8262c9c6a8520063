#include "games/blocks/ai/bag.h"

#include "games/blocks/rules/rules.h"

static bool has_held(const Turn *turn) {
    return blocks_state(&turn->position)->held != KIND_NONE;
}

// The pieces in the order of their dealing, from the one in hand at `first` to the last in sight at
// `last`.
static Queue pieces_between(const Turn *first, const Turn *last) {
    Queue pieces = {0};
    for (const Turn *turn = first; turn <= last; turn++) {
        const Queue *queue = &turn->position.queue;
        int used = 1 + (move_holds(turn->move) && !has_held(turn));
        for (int i = 0; i < (turn == last ? queue->length : used); i++) {
            queue_push(&pieces, queue_at(queue, i));
        }
    }
    return pieces;
}

// Whether bags could have dealt these pieces and have `count->left` to go. Sets `count->drawn`.
static bool fits_bags(const Queue *pieces, BagCount *count) {
    unsigned drawn = 0;
    for (int i = 0; i < pieces->length; i++) {
        unsigned kind = 1U << queue_at(pieces, i);
        if ((pieces->length - i + count->left) % PIECE_KINDS == 0) {
            drawn = 0;
        }
        if ((drawn & kind) != 0) {
            return false;
        }
        drawn |= kind;
    }
    count->drawn = drawn;
    return true;
}

BagCount bag_count(const Turn *turn, int before, int later) {
    const Turn *last = turn + later;
    Queue pieces = pieces_between(turn - before, last);
    BagCount count = {.seen = pieces_between(turn, last)};
    // A game starts with a new bag. One from a set position need not, so the other counts follow.
    int dealt = last->position.moves % PIECE_KINDS + has_held(last) + last->position.queue.length;
    for (int i = 0; i < PIECE_KINDS; i++) {
        count.left = (PIECE_KINDS - dealt % PIECE_KINDS + i) % PIECE_KINDS;
        if (fits_bags(&pieces, &count)) {
            return count;
        }
    }
    count.left = 0;
    return count;
}

static void deal_bag(unsigned drawn, int left, Random *random, Queue *queue) {
    uint8_t bag[PIECE_KINDS];
    int size = 0;
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        if ((drawn >> kind & 1) == 0) {
            bag[size++] = (uint8_t)kind;
        }
    }
    random_shuffle(random, bag, size);
    for (int i = 0; i < min_int(left, size); i++) {
        queue_push(queue, bag[i]);
    }
}

void bag_imagine(const BagCount *count, Random *random, int length, Queue *queue) {
    *queue = count->seen;
    deal_bag(count->drawn, count->left, random, queue);
    while (queue->length < length) {
        deal_bag(0, PIECE_KINDS, random, queue);
    }
}
