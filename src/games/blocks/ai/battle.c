#include "games/blocks/ai/battle.h"

enum {
    CAUTION = WHOLE_CAUTION / 8,
    PRESSURE_PERCENT = 50, // of the harm to the rival, who may yet cancel some of it
};

const int32_t BLOCKS_ATTACK_ALONE[WEIGHT_COUNT] = {[WEIGHT_ATTACK] = ATTACK_VALUE};

// A piece that is out of sight is taken to come halfway through the first bag that holds it.
static uint8_t wait_for(Kind kind, const Queue *queue, int next, Kinds bag) {
    int at = next;
    while (at < queue->length && queue_at(queue, at) != kind) {
        at++;
    }
    if (at >= queue->length) {
        int left = count_bits(bag);
        at += (bag >> kind & 1) != 0 ? left / 2 : left + PIECE_KINDS / 2;
    }
    return (uint8_t)(at - next);
}

void battle_count_waits(Battle *battle, const Queue *queue, Kinds bag) {
    for (int next = 0; next < COUNT_OF(battle->waits); next++) {
        battle->waits[next] =
            (Waits){wait_for(KIND_T, queue, next, bag), wait_for(KIND_I, queue, next, bag)};
    }
}

Battle battle_of(const Position *position) {
    Battle battle = {.network = &BLOCKS_NETWORK, .caution = CAUTION};
    battle_count_waits(&battle, &position->queue, blocks_bag_left(position));
    return battle;
}

// With garbage that is sure to land.
static int value_under(const Battle *battle, Node node, int lines) {
    node.risen = (uint8_t)min_int(lines, MOST_LINES_A_RISE);
    node.owed = (uint8_t)min_int(lines - node.risen, MOST_OWED);
    Features features;
    features_measure(&features, &node.filled);
    return battle_stack_value(battle, &node, &features);
}

void battle_read_rival(Battle *battle, const Position *rival) {
    Battle theirs = battle_of(rival);
    Node node = node_of(rival);
    int owed = node.owed;
    int value = value_under(&theirs, node, owed);
    for (int lines = 1; lines < PRESSURE_LEVELS; lines++) {
        int harm = (value - value_under(&theirs, node, owed + lines)) * PRESSURE_PERCENT / 100;
        battle->pressure[lines] = max_int(harm, battle->pressure[lines - 1]);
    }
}
