#include "games/blocks/ai/search.h"

enum {
    MOVEGEN_NODES = 16, // the cost of generating a stack's moves, counted as nodes
    EXPAND_NODES = 64,  // the rough total cost of expanding a stack
    FEWEST_SHARES = 3,  // a short queue does not need the whole budget
    MOST_NODES = 1 << 25,

    MOVE_BITS = 18,
    PARENT_BITS = 22,
    VALUE_BIAS = 1 << 23,
    NULL_MOVE = (1 << MOVE_BITS) - 1, // in place of a move
};

// A move that may be expanded. From the top bit down: its value, its parent node and the move. No
// two are equal.
typedef uint64_t Candidate;

// The best line so far that starts with one of the root moves.
typedef struct {
    Candidate best; // at the last ply that it reached
    int behind;     // how far its value is below the best at that ply
    Candidate next; // the best at the ply under way; 0 for none
    bool is_expanded;
} Root;

typedef struct {
    const BeamParams *params;
    Node *nodes;
    uint32_t node_count;
    Candidate *heap; // of the last ply
    int heap_count;
    Candidate *candidates; // of the ply under way
    int candidate_count;
    uint64_t *seen; // the hashes of this ply's nodes; 0 for none
    size_t seen_count;
    int64_t spent;
    Root roots[MAX_PLANS];
} Beam;

// The arrays in the workspace, by how many elements they have.
typedef struct {
    size_t nodes;
    size_t candidates;
    size_t seen;
} Sizes;

static int usable_nodes(int64_t nodes) {
    return nodes < MOST_NODES ? (int)nodes : MOST_NODES;
}

static Sizes sizes_for(int64_t budget) {
    size_t nodes = (size_t)usable_nodes(budget);
    return (Sizes){
        .nodes = nodes / MOVEGEN_NODES + MAX_PLANS + MAX_LINE_MOVES,
        .candidates = nodes / FEWEST_SHARES + MAX_MOVES,
        .seen = (size_t)2 << bit_length(nodes / FEWEST_SHARES / MOVEGEN_NODES + 1),
    };
}

static size_t workspace_bytes(int64_t nodes) {
    Sizes sizes = sizes_for(nodes);
    return sizes.nodes * sizeof(Node) + (2 * sizes.candidates + sizes.seen) * sizeof(Candidate);
}

static int candidate_value(Candidate candidate) {
    return (int)(candidate >> (PARENT_BITS + MOVE_BITS)) - VALUE_BIAS;
}

static uint32_t candidate_parent(Candidate candidate) {
    return candidate >> MOVE_BITS & ((1U << PARENT_BITS) - 1);
}

// Plays a move, and returns what the line is then worth.
static int play_and_eval(const Beam *beam, Node *node, Move move) {
    const BeamParams *params = beam->params;
    if (params->battle != NULL) {
        return battle_play(params->battle, node, params->weights, params->queue, move);
    }
    Features features;
    node_play(node, params->weights, params->queue, move, &features);
    return node_value(node, params->weights, &features);
}

static void add_candidate(Beam *beam, int value, uint32_t parent, Move move) {
    ASSERT(abs(value) < VALUE_BIAS && parent >> PARENT_BITS == 0 && move <= NULL_MOVE);
    Candidate candidate =
        ((Candidate)(value + VALUE_BIAS) << PARENT_BITS | parent) << MOVE_BITS | move;
    Root *root = &beam->roots[beam->nodes[parent].root];
    root->next = candidate > root->next ? candidate : root->next;
    beam->candidates[beam->candidate_count++] = candidate;
    beam->spent++;
}

// Records the node's hash, and returns whether this ply already has it.
COMPACT static bool check_seen(Beam *beam, const Node *node) {
    uint64_t hash = node_hash(node);
    size_t at = hash >> 32 & (beam->seen_count - 1);
    while (beam->seen[at] != 0 && beam->seen[at] != hash) {
        at = (at + 1) & (beam->seen_count - 1);
    }
    bool was_seen = beam->seen[at] == hash;
    beam->seen[at] = hash;
    return was_seen;
}

// Turns the candidate into a node, and adds a candidate for each of that node's moves. A line that
// has ended is carried over unchanged.
static void expand(Beam *beam, Candidate candidate, bool even_if_seen) {
    Node node = beam->nodes[candidate_parent(candidate)];
    if ((candidate & NULL_MOVE) != NULL_MOVE) {
        node.parent = candidate_parent(candidate);
        play_and_eval(beam, &node, candidate & NULL_MOVE);
    }
    if (check_seen(beam, &node) && !even_if_seen) {
        beam->spent++;
        return;
    }
    Root *root = &beam->roots[node.root];
    root->is_expanded |= candidate == root->best;
    uint32_t index = beam->node_count++;
    beam->nodes[index] = node;
    beam->spent += MOVEGEN_NODES;
    MoveList list;
    node_list_moves(&node, beam->params->queue, &list);
    if (beam->params->never_tucks) {
        node_keep_drops(&node, false, &list);
    }
    for (int i = 0; i < list.count; i++) {
        Node child = node;
        add_candidate(beam, play_and_eval(beam, &child, list.moves[i]), index, list.moves[i]);
    }
    if (list.count == 0) {
        add_candidate(beam, candidate_value(candidate), index, NULL_MOVE);
    }
}

static void sift_down(Candidate *heap, int count, int at) {
    Candidate sinking = heap[at];
    for (int child = 2 * at + 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] < sinking) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = sinking;
}

// Returns the best value of the ply that has just been searched.
COMPACT static int close_ply(Beam *beam, int root_count) {
    Candidate best = 0;
    for (int i = 0; i < root_count; i++) {
        best = beam->roots[i].next > best ? beam->roots[i].next : best;
    }
    for (Root *root = beam->roots; root < beam->roots + root_count; root++) {
        if (root->next != 0) {
            *root =
                (Root){root->next, candidate_value(best) - candidate_value(root->next), 0, false};
        } else {
            root->is_expanded = true; // it missed a ply, and is dropped
        }
    }
    return candidate_value(best);
}

static void open_ply(Beam *beam) {
    Candidate *spare = beam->heap;
    beam->heap = beam->candidates;
    beam->heap_count = beam->candidate_count;
    beam->candidates = spare;
    beam->candidate_count = 0;
    for (int at = beam->heap_count / 2 - 1; at >= 0; at--) {
        sift_down(beam->heap, beam->heap_count, at);
    }
    memset(beam->seen, 0, beam->seen_count * sizeof(uint64_t));
}

// If the share allows, each root move keeps its best line, so that all are valued at full depth.
COMPACT static void search_ply(Beam *beam, int root_count, int share) {
    int64_t end = beam->spent + share;
    int reserve = EXPAND_NODES * (root_count - 1);
    reserve = beam->params->ranks_all && 2 * reserve <= share ? reserve : 0;
    open_ply(beam);
    do {
        Candidate candidate = beam->heap[0];
        beam->heap[0] = beam->heap[--beam->heap_count];
        sift_down(beam->heap, beam->heap_count, 0);
        expand(beam, candidate, false);
    } while (beam->heap_count > 0 && beam->spent < end - reserve);
    for (int i = 0; i < root_count && beam->spent < end; i++) {
        if (!beam->roots[i].is_expanded) {
            expand(beam, beam->roots[i].best, true);
        }
    }
}

COMPACT static void trace_line(const Beam *beam, Candidate candidate, Plan *plan) {
    const Node *node = &beam->nodes[candidate_parent(candidate)];
    plan->line_length = node->moves;
    if ((candidate & NULL_MOVE) != NULL_MOVE) {
        plan->line[plan->line_length++] = candidate & NULL_MOVE;
    }
    for (int i = node->moves - 1; i >= 0; i--) {
        plan->line[i] = node->move;
        node = &beam->nodes[node->parent];
    }
}

COMPACT static void begin(Beam *beam, const BeamParams *params) {
    Sizes sizes = sizes_for(params->nodes);
    Candidate *candidates = params->workspace;
    *beam = (Beam){
        .params = params,
        .heap = candidates,
        .candidates = candidates + sizes.candidates,
        .seen = candidates + 2 * sizes.candidates,
        .seen_count = sizes.seen,
        .nodes = (Node *)(candidates + 2 * sizes.candidates + sizes.seen),
    };
    for (int i = 0; i < params->move_count; i++) {
        Node *node = &beam->nodes[beam->node_count++];
        *node = params->start;
        node->root = (uint8_t)i;
        add_candidate(beam, play_and_eval(beam, node, params->moves[i]), (uint32_t)i, NULL_MOVE);
    }
}

COMPACT static void search(const BeamParams *params, Ranking *ranking) {
    Beam beam;
    begin(&beam, params);
    int count = params->move_count;
    int best = close_ply(&beam, count);
    int plies = params->plies;
    int share = usable_nodes(params->nodes) / max_int(plies - 1, FEWEST_SHARES);
    for (int ply = 1; ply < plies; ply++) {
        search_ply(&beam, count, share);
        best = close_ply(&beam, count);
    }
    ranking->count = count;
    ranking->nodes = beam.spent;
    for (int i = 0; i < count; i++) {
        ranking->plans[i].value = best - beam.roots[i].behind;
        trace_line(&beam, beam.roots[i].best, &ranking->plans[i]);
    }
}

const BlocksSearch TUNED(BLOCKS_SEARCH) = {workspace_bytes, search};
