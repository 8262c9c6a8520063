// A position as the searches keep it: how a move changes it, and what the coach thinks of it.
#pragma once

#include "base/hash.h"
#include "games/blocks/ai/eval.h"
#include "games/blocks/rules/garbage.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/rules.h"

enum {
    // The values of plans that end the game, before the adjustment for their length.
    WON_VALUE = 1 << 20,
    LOST_VALUE = -WON_VALUE,
    ENDING_MOVE_VALUE = 100,
    MOST_OWED = BLOCKS_ROWS, // lines; more are no worse
};

// What the search needs of a position.
typedef struct {
    Plane filled;
    int reward; // by the moves that led here
    int lines_left;
    int combo_length;
    bool difficult;
    bool lost;
    bool never_holds;
    uint8_t held;
    uint8_t next; // an index into the queue
    uint8_t root; // an index into the root moves
    uint8_t moves;
    uint8_t placement_flags;
    bool digs; // only garbage counts toward the goal. No more of it rises in a search.
    uint8_t garbage_lines;
    // Lines of garbage in versus. Nobody knows where the holes will be, so those that rise are only
    // counted: they stand under `filled`, and cannot be dug.
    uint8_t owed;
    uint8_t owed_later; // the part that cannot rise after the next move
    uint8_t risen;
    uint8_t sent; // attack that cancelled nothing
    Move move;
    uint32_t parent;
} Node;

static inline Node node_of(const Position *position) {
    const BlocksState *state = blocks_state(position);
    bool digs = blocks_mode(position)->standing_garbage > 0;
    int owed = blocks_mode(position)->is_versus ? min_int(position->garbage, MOST_OWED) : 0;
    return (Node){
        .filled = state->board.filled,
        .lines_left = blocks_lines_left(position),
        .combo_length = state->combo_length,
        .difficult = state->difficult,
        .held = (uint8_t)state->held,
        .placement_flags = (uint8_t)placement_flags(position),
        .digs = digs,
        .garbage_lines = (uint8_t)(digs ? blocks_garbage_lines(&state->board) : 0),
        .owed = (uint8_t)owed,
        .owed_later = (uint8_t)max_int(owed - position_garbage_ready(position), 0),
    };
}

static inline bool node_has_ended(const Node *node) {
    return node->lost || node->lines_left <= 0;
}

// How high the stack will stand if nothing more is cancelled.
ALWAYS_INLINE int node_burdened_height(const Node *node, const Features *features) {
    return features->height + node->risen + node->owed;
}

// Never 0. It tells apart nodes that have made the same number of moves.
static inline uint64_t node_hash(const Node *node) {
    uint64_t hash = hash_words(&node->filled, sizeof(Plane));
    uint64_t rest =
        (uint64_t)node->combo_length << 16 | (uint64_t)node->difficult << 8 | node->held;
    uint64_t garbage = (uint64_t)node->risen << 56 | (uint64_t)node->owed << 48;
    return hash_add(hash, rest | garbage) | 1;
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

// A clear cancels what is owed, and any other move lets it rise.
ALWAYS_INLINE void node_settle_garbage(Node *node, Clear clear) {
    if (clear.lines > 0) {
        int attack = clear_attack(clear);
        node->sent = (uint8_t)min_int(node->sent + max_int(attack - node->owed, 0), MOST_OWED);
        node->owed = (uint8_t)max_int(node->owed - attack, 0);
    } else {
        int lines = min_int(node->owed - node->owed_later, MOST_LINES_A_RISE);
        node->owed = (uint8_t)(node->owed - lines);
        node->risen = (uint8_t)(node->risen + lines);
    }
    node->owed_later = 0;
}

ALWAYS_INLINE bool node_lets_in(const Node *node, Kind kind) {
    Piece piece = entering_piece(kind);
    Piece lifted = piece;
    lifted.y -= node->risen;
    return plane_fits(&node->filled, piece) &&
           (node->risen == 0 || plane_fits(&node->filled, lifted));
}

// Plays a move as the rules do, and measures the stack that it leaves.
ALWAYS_INLINE Clear node_advance(Node *node, const Queue *queue, Move move, Features *features) {
    Piece piece = move_piece(move);
    node_take_piece(node, queue, move);
    int standing = node->garbage_lines;
    int lines = node_lock(node, piece);
    features_measure(features, &node->filled);
    Clear clear = clear_classify(lines, piece.spin, features->height + node->risen == 0,
                                 &node->combo_length, &node->difficult);
    node->lines_left -= node->digs ? standing - node->garbage_lines : clear.lines;
    node_settle_garbage(node, clear);
    node->lost = features->height + node->risen > ENTRY_LINE && node->next < queue->length &&
                 !node_lets_in(node, queue_at(queue, node->next));
    return clear;
}

// Likewise, and adds the move's reward.
ALWAYS_INLINE Clear node_play(Node *node, const int32_t *weights, const Queue *queue, Move move,
                              Features *features) {
    int standing = node->garbage_lines;
    Clear clear = node_advance(node, queue, move, features);
    node->reward += weights[WEIGHT_DUG] * (standing - node->garbage_lines);
    node->reward += eval_clear(weights, move_piece(move).kind, clear);
    node->reward += eval_promptness(clear, node->moves);
    node->reward += weights[WEIGHT_PASSING_HOLE] * features->holes;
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
    value += eval_danger(weights, node_burdened_height(node, features));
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
    if (!node->never_holds && node->held != current && other != KIND_NONE &&
        node_lets_in(node, other)) {
        blocks_add_placements(&node->filled, other, node->placement_flags | PLACE_HELD, list);
    }
}

// Leaves out tucks and twists, but for T-spins if `spins` is set. It never leaves no move at all.
static inline void node_keep_drops(const Node *node, bool spins, MoveList *list) {
    Features features;
    features_measure(&features, &node->filled);
    if (features.holes == 0) {
        return;
    }
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        Piece piece = move_piece(list->moves[i]);
        if ((spins && piece.spin == SPIN_FULL) || plane_fits(&features.shadow, piece)) {
            list->moves[count++] = list->moves[i];
        }
    }
    list->count = count > 0 ? count : list->count;
}
