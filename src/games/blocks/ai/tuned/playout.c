#include "games/blocks/ai/playout.h"

enum {
    WHIM_BITS = 7,
    TUCK_ODDS = 4, // a player who overlooks tucks sees them at one move in this many
};

static void gain_in_race(Future *future, const Features *features, int lines) {
    int useful = count_useful_grains(&future->node, features);
    int counted = lines + min_int(future->node.lines_left, 0);
    int grains = counted * grains_a_line(&future->node) + useful - future->useful_grains;
    future->gain += grains * GAIN_UNIT / PIECE_GRAINS * future->chance / CERTAIN;
    future->useful_grains = useful;
    if (future->runs_to_finish) {
        future->gain -= GAIN_UNIT;
    } else {
        future->chance -= future->chance / RACE_REACH;
    }
}

static void play(const Playout *playout, Future *future, Move move) {
    const BlocksMode *mode = playout->mode;
    const int32_t *weights = mode->ai->weights;
    Features features;
    int lines_left = future->node.lines_left;
    Clear clear = node_play(&future->node, weights, playout->queue, move, &features);
    if (mode->goal_lines > 0) {
        gain_in_race(future, &features, lines_left - future->node.lines_left);
    } else if (clear.lines > 0) {
        // A set position can have lines that are full already.
        clear.lines = min_int(clear.lines, PIECE_GRAINS);
        future->gain +=
            mode->marathon ? (int)clear_marathon_points(clear, 1) : GAIN_UNIT * clear_attack(clear);
    }
    future->value = node_value(&future->node, weights, &features);
    uint64_t stack = future->node.filled.bands[0] ^ future->node.filled.bands[1];
    future->liking = future->value + (int)(stack * playout->whim >> (64 - WHIM_BITS));
}

static bool is_same(const Node *first, const Node *second) {
    return first->filled.bands[0] == second->filled.bands[0] && first->held == second->held &&
           memcmp(&first->filled, &second->filled, sizeof(Plane)) == 0;
}

// Of two ways to the same stack, only the better is kept.
static void keep_if_good(Futures *kept, const Future *future, int width) {
    bool is_full = kept->count > 0 && kept->count == width;
    if (is_full && future->liking <= kept->list[width - 1].liking) {
        return;
    }
    int at = 0;
    while (at < kept->count && !is_same(&kept->list[at].node, &future->node)) {
        at++;
    }
    if (at < kept->count && future->liking <= kept->list[at].liking) {
        return;
    }
    at = min_int(at, width - 1);
    kept->count = max_int(kept->count, at + 1);
    for (; at > 0 && kept->list[at - 1].liking < future->liking; at--) {
        kept->list[at] = kept->list[at - 1];
    }
    kept->list[at] = *future;
}

// A future that used up a shorter queue has not yet met its next piece.
static void check_entry(const Playout *playout, Future *future) {
    Node *node = &future->node;
    if (!node_has_ended(node) && !node_lets_in(node, queue_at(playout->queue, node->next))) {
        node->lost = true;
        future->liking = LOST_VALUE + ENDING_MOVE_VALUE * node->moves;
    }
}

static void expand(const Playout *playout, const Future *future, Futures *kept, int width) {
    MoveList list;
    node_list_moves(&future->node, playout->queue, &list);
    if (playout->overlooks_tucks && hash_add(playout->whim, future->node.moves) % TUCK_ODDS != 0) {
        node_keep_drops(&future->node, true, &list);
    }
    for (int i = 0; i < list.count; i++) {
        Future child = *future;
        play(playout, &child, list.moves[i]);
        keep_if_good(kept, &child, width);
    }
    if (list.count == 0) {
        keep_if_good(kept, future, width);
    }
}

static void advance(const Playout *playout, Futures *futures, int moves, int width) {
    ASSERT(is_index(width - 1, MOST_FUTURES) && moves < playout->queue->length);
    while (!node_has_ended(&futures->list[0].node) && futures->list[0].node.moves < moves) {
        Futures kept;
        kept.count = 0;
        for (int i = 0; i < futures->count; i++) {
            check_entry(playout, &futures->list[i]);
            expand(playout, &futures->list[i], &kept, width);
        }
        futures->count = kept.count;
        memcpy(futures->list, kept.list, (size_t)kept.count * sizeof(Future));
    }
}

const BlocksPlayout TUNED(BLOCKS_PLAYOUT) = {play, advance};
