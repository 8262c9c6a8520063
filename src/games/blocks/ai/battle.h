// What a search knows in versus besides its own stack: the bag, and how the rival stands.
#pragma once

#include "engine/ai.h"
#include "games/blocks/ai/network.h"

enum {
    PRESSURE_LEVELS = 21,
    WHOLE_CAUTION = 256,
};

typedef struct {
    const Network *network;
    Waits waits[MAX_LINE_MOVES + 2]; // by how many pieces have left the queue
    // What so many more lines would do to the rival, beyond their usual worth.
    int pressure[PRESSURE_LEVELS];
    // How much each stack on the way counts beside the last, since garbage may cut a plan short.
    int caution;
} Battle;

// The weights of clears for a player with no style. The network does the rest.
extern const int32_t BLOCKS_ATTACK_ALONE[WEIGHT_COUNT];

// `bag` is what the bag holds after the last piece of the queue.
void battle_count_waits(Battle *battle, const Queue *queue, Kinds bag);

// From one's own position alone.
Battle battle_of(const Position *position);

void battle_read_rival(Battle *battle, const Position *rival);

// `features` must be the node's, and are overwritten.
ALWAYS_INLINE int battle_stack_value(const Battle *battle, const Node *node, Features *features) {
    Inputs inputs;
    inputs_list(&inputs, node, features, battle->waits[node->next]);
    return network_value(battle->network, &inputs);
}

// Plays a move, and returns what the line is then worth.
ALWAYS_INLINE int battle_play(const Battle *battle, Node *node, const int32_t *weights,
                              const Queue *queue, Move move) {
    int pressure = battle->pressure[capped(node->sent, PRESSURE_LEVELS)];
    Features features;
    Clear clear = node_advance(node, queue, move, &features);
    if (node->lost) {
        return LOST_VALUE + ENDING_MOVE_VALUE * node->moves;
    }
    // The later an attack, the more the rival's board will have changed.
    pressure = battle->pressure[capped(node->sent, PRESSURE_LEVELS)] - pressure;
    node->reward += pressure != 0 ? 2 * pressure / (node->moves + 1) : 0;
    node->reward += eval_clear(weights, move_piece(move).kind, clear);
    int value = node->reward + battle_stack_value(battle, node, &features);
    // Letting what is won already grow is the same as discounting all that follows.
    node->reward += node->reward / DISCOUNT_MOVES + value * battle->caution / WHOLE_CAUTION;
    return value;
}
