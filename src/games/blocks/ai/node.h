// A position as the searches keep it: how a move changes it, and what the coach thinks of it.
#pragma once

#include "base/hash.h"
#include "games/blocks/ai/eval.h"
#include "games/blocks/ai/search.h"
#include "games/blocks/rules/garbage.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/rules.h"

// What the search needs of a position.
typedef struct {
    Plane filled;
    int reward; // by the moves that led here
    int lines_left;
    int combo_length;
    bool difficult;
    bool lost;
    uint8_t held;
    uint8_t next; // an index into the queue
    uint8_t root; // an index into the root moves
    uint8_t moves;
    uint8_t placement_flags;
    bool digs; // only garbage counts toward the goal. No more of it rises in a search.
    uint8_t garbage_lines;
    Move move;
    uint32_t parent;
} Node;

static inline Node node_of(const Position *position) {
    const BlocksState *state = blocks_state(position);
    bool digs = blocks_mode(position)->standing_garbage > 0;
    return (Node){
        .filled = state->board.filled,
        .lines_left = blocks_lines_left(position),
        .combo_length = state->combo_length,
        .difficult = state->difficult,
        .held = (uint8_t)state->held,
        .placement_flags = (uint8_t)placement_flags(position),
        .digs = digs,
        .garbage_lines = (uint8_t)(digs ? blocks_garbage_lines(&state->board) : 0),
    };
}

static inline bool node_has_ended(const Node *node) {
    return node->lost || node->lines_left <= 0;
}

// Never 0. It tells apart nodes that have made the same number of moves.
static inline uint64_t node_hash(const Node *node) {
    uint64_t hash = hash_words(&node->filled, sizeof(Plane));
    uint64_t rest =
        (uint64_t)node->combo_length << 16 | (uint64_t)node->difficult << 8 | node->held;
    return hash_add(hash, rest) | 1;
}

// Counts a move, and takes its piece from the queue or from hold.
ALWAYS_INLINE void node_take_piece(Node *node, const Queue *queue, Move move) {
    if (move_holds(move)) {
        int skipped = node->held == KIND_NONE;
        node->held = queue_at(queue, node->next);
        node->next = (uint8_t)(node->next + skipped);
        node->reward += HOLD_VALUE;
    }
    node->next++;
    node->moves++;
    node->move = move;
}

// Locks a piece, and returns how many lines that clears.
ALWAYS_INLINE int node_lock(Node *node, Piece piece) {
    plane_add_piece(&node->filled, piece);
    Lines full = plane_full_lines(&node->filled, BANDS);
    if (full != 0) {
        plane_remove_lines(&node->filled, full);
        Lines garbage = ((Lines)1 << node->garbage_lines) - 1;
        node->garbage_lines = (uint8_t)(node->garbage_lines - count_bits(full & garbage));
    }
    return count_bits(full);
}

// Plays a move as the rules do, and measures the stack that it leaves.
ALWAYS_INLINE Clear node_play(Node *node, const int32_t *weights, const Queue *queue, Move move,
                              Features *features) {
    Piece piece = move_piece(move);
    node_take_piece(node, queue, move);
    int standing = node->garbage_lines;
    int lines = node_lock(node, piece);
    int dug = standing - node->garbage_lines;
    features_measure(features, &node->filled);
    Clear clear = clear_classify(lines, piece.spin, features->height == 0, &node->combo_length,
                                 &node->difficult);
    node->lines_left -= node->digs ? dug : clear.lines;
    node->reward += weights[WEIGHT_DUG] * dug;
    node->reward += eval_clear(weights, piece.kind, clear);
    node->reward += eval_promptness(clear, node->moves);
    node->reward += weights[WEIGHT_PASSING_HOLE] * features->holes;
    node->lost = features->height > ENTRY_LINE && node->next < queue->length &&
                 !plane_fits(&node->filled, entering_piece(queue_at(queue, node->next)));
    return clear;
}

// What the line that led here is worth. `features` must be the node's, and are overwritten.
ALWAYS_INLINE int node_value(const Node *node, const int32_t *weights, Features *features) {
    if (node->lines_left <= 0) {
        return WON_VALUE - ENDING_MOVE_VALUE * node->moves;
    }
    if (node->lost) {
        return LOST_VALUE + ENDING_MOVE_VALUE * node->moves;
    }
    int value = node->reward + (node->difficult ? weights[WEIGHT_BACK_TO_BACK] : 0);
    value += node->held == KIND_T ? weights[WEIGHT_HELD_T] : 0;
    value += node->held == KIND_I ? weights[WEIGHT_HELD_I] : 0;
    value += eval_garbage(weights, &node->filled, node->garbage_lines, features->height);
    return value + eval_stack(weights, features, node->filled, node->lines_left);
}

static inline void node_list_moves(const Node *node, const Queue *queue, MoveList *list) {
    list->count = 0;
    int left = queue->length - node->next;
    if (left == 0 || node_has_ended(node)) {
        return;
    }
    Kind current = queue_at(queue, node->next);
    blocks_add_placements(&node->filled, current, node->placement_flags, list);
    Kind other = node->held;
    if (other == KIND_NONE && left > 1) {
        other = queue_at(queue, node->next + 1);
    }
    if (node->held != current && other != KIND_NONE &&
        plane_fits(&node->filled, entering_piece(other))) {
        blocks_add_placements(&node->filled, other, node->placement_flags | PLACE_HELD, list);
    }
}
