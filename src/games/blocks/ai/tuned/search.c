#include "games/blocks/ai/search.h"

#include "base/hash.h"
#include "games/blocks/ai/eval.h"
#include "games/blocks/rules/movegen.h"
#include "games/blocks/rules/rules.h"

enum {
    FLOOD_NODES = 16,  // what finding a stack's moves costs, beside appraising them
    FOLLOW_NODES = 64, // about what one stack costs in all
    FEWEST_SHARES = 3, // a short queue does not need the whole budget
    MOST_NODES = 1 << 25,

    MOVE_BITS = 18,
    PARENT_BITS = 22,
    VALUE_BIAS = 1 << 23,
    STAY = (1 << MOVE_BITS) - 1, // in place of a move
};

// What the search needs of a position.
typedef struct {
    Plane filled;
    int earned; // by the moves that led here
    int lines_left;
    int streak;
    bool difficult;
    bool lost;
    uint8_t held;
    uint8_t next; // an index into the queue
    uint8_t root; // an index into the asked moves
    uint8_t moves;
    Move move;
    uint32_t parent;
} Node;

// From the top bit down: a value, a node, and the move from it. No two are equal.
typedef uint64_t Lead;

// How far the search has followed one of the asked moves.
typedef struct {
    Lead best;  // at the last ply that it reached
    int behind; // the best of all at that ply
    Lead next;  // the best at the ply under way; 0 for none
    bool is_followed;
} Root;

typedef struct {
    const int32_t *weights;
    const Queue *queue;
    Node *nodes;
    uint32_t node_count;
    Lead *heap; // of the last ply
    int heap_count;
    Lead *leads; // of the ply under way
    int lead_count;
    uint64_t *met; // the hashes of this ply's nodes; 0 for none
    size_t met_count;
    int64_t spent;
    Root roots[MAX_PLANS];
} Beam;

// The arrays in the workspace, by how many elements they have.
typedef struct {
    size_t nodes;
    size_t leads;
    size_t met;
} Sizes;

static int usable_nodes(int64_t nodes) {
    return nodes < MOST_NODES ? (int)nodes : MOST_NODES;
}

static Sizes sizes_for(int64_t budget) {
    size_t nodes = (size_t)usable_nodes(budget);
    return (Sizes){
        .nodes = nodes / FLOOD_NODES + MAX_PLANS + MAX_LINE_MOVES,
        .leads = nodes / FEWEST_SHARES + MAX_MOVES,
        .met = (size_t)2 << bit_length(nodes / FEWEST_SHARES / FLOOD_NODES + 1),
    };
}

static size_t workspace_bytes(int64_t nodes) {
    Sizes sizes = sizes_for(nodes);
    return sizes.nodes * sizeof(Node) + (2 * sizes.leads + sizes.met) * sizeof(Lead);
}

static int lead_value(Lead lead) {
    return (int)(lead >> (PARENT_BITS + MOVE_BITS)) - VALUE_BIAS;
}

static uint32_t lead_parent(Lead lead) {
    return lead >> MOVE_BITS & ((1U << PARENT_BITS) - 1);
}

// Plays a move as the rules do, and surveys the stack that it leaves.
ALWAYS_INLINE void play(const Beam *beam, Node *node, Move move, Survey *survey) {
    if (move_holds(move)) {
        int skipped = node->held == KIND_NONE;
        node->held = queue_at(beam->queue, node->next);
        node->next = (uint8_t)(node->next + skipped);
        node->earned += HOLD_VALUE;
    }
    node->next++;
    node->moves++;
    node->move = move;
    Piece piece = move_piece(move);
    plane_add_piece(&node->filled, piece);
    Lines full = plane_full_lines(&node->filled, BANDS);
    if (full != 0) {
        plane_remove_lines(&node->filled, full);
    }
    survey_stack(survey, &node->filled);
    Clear clear = clear_continuing(count_bits(full), piece.spin, survey->height == 0, &node->streak,
                                   &node->difficult);
    node->lines_left -= clear.lines;
    node->earned += appraise_clear(beam->weights, piece.kind, clear);
    node->earned += appraise_promptness(clear, node->moves);
    node->earned += beam->weights[W_PASSING_HOLE] * survey->holes;
    node->lost = survey->height > ENTRY_LINE && node->next < beam->queue->length &&
                 !plane_admits(&node->filled, entering_piece(queue_at(beam->queue, node->next)));
}

// Plays a move, and returns what the line is then worth.
static int advance(const Beam *beam, Node *node, Move move) {
    const int32_t *weights = beam->weights;
    Survey survey;
    play(beam, node, move, &survey);
    if (node->lines_left <= 0) {
        return WON_VALUE - ENDING_MOVE_VALUE * node->moves;
    }
    if (node->lost) {
        return LOST_VALUE + ENDING_MOVE_VALUE * node->moves;
    }
    int value = node->earned + (node->difficult ? weights[W_BACK_TO_BACK] : 0);
    value += node->held == KIND_T ? weights[W_HELD_T] : 0;
    value += node->held == KIND_I ? weights[W_HELD_I] : 0;
    return value + appraise_stack(weights, &survey, node->filled, node->lines_left);
}

static void add_lead(Beam *beam, int value, uint32_t parent, Move move) {
    Lead lead = ((Lead)(value + VALUE_BIAS) << PARENT_BITS | parent) << MOVE_BITS | move;
    Root *root = &beam->roots[beam->nodes[parent].root];
    root->next = lead > root->next ? lead : root->next;
    beam->leads[beam->lead_count++] = lead;
    beam->spent++;
}

static void list_moves(const Beam *beam, const Node *node, MoveList *list) {
    list->count = 0;
    int left = beam->queue->length - node->next;
    if (left == 0 || node->lost || node->lines_left <= 0) {
        return;
    }
    Kind current = queue_at(beam->queue, node->next);
    blocks_add_placements(&node->filled, current, false, list);
    Kind other = node->held;
    if (other == KIND_NONE && left > 1) {
        other = queue_at(beam->queue, node->next + 1);
    }
    if (node->held != current && other != KIND_NONE &&
        plane_admits(&node->filled, entering_piece(other))) {
        blocks_add_placements(&node->filled, other, true, list);
    }
}

// Notes the node, and returns whether this ply has had one like it.
COMPACT static bool meet(Beam *beam, const Node *node) {
    uint64_t hash = hash_words(&node->filled, sizeof(Plane));
    uint64_t rest = (uint64_t)node->streak << 16 | (uint64_t)node->difficult << 8 | node->held;
    hash = hash_add(hash, rest) | 1;
    size_t at = hash >> 32 & (beam->met_count - 1);
    while (beam->met[at] != 0 && beam->met[at] != hash) {
        at = (at + 1) & (beam->met_count - 1);
    }
    bool was_met = beam->met[at] == hash;
    beam->met[at] = hash;
    return was_met;
}

// Makes a node of the lead, and leads of that node's moves. A line that has ended stays as it is.
static void follow(Beam *beam, Lead lead, bool even_if_met) {
    Node node = beam->nodes[lead_parent(lead)];
    if ((lead & STAY) != STAY) {
        node.parent = lead_parent(lead);
        advance(beam, &node, lead & STAY);
    }
    if (meet(beam, &node) && !even_if_met) {
        beam->spent++;
        return;
    }
    Root *root = &beam->roots[node.root];
    root->is_followed |= lead == root->best;
    uint32_t index = beam->node_count++;
    beam->nodes[index] = node;
    beam->spent += FLOOD_NODES;
    MoveList list;
    list_moves(beam, &node, &list);
    for (int i = 0; i < list.count; i++) {
        Node child = node;
        add_lead(beam, advance(beam, &child, list.moves[i]), index, list.moves[i]);
    }
    if (list.count == 0) {
        add_lead(beam, lead_value(lead), index, STAY);
    }
}

static void sift_down(Lead *heap, int count, int at) {
    Lead sinking = heap[at];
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
    Lead leader = 0;
    for (int i = 0; i < root_count; i++) {
        leader = beam->roots[i].next > leader ? beam->roots[i].next : leader;
    }
    for (Root *root = beam->roots; root < beam->roots + root_count; root++) {
        if (root->next != 0) {
            *root = (Root){root->next, lead_value(leader) - lead_value(root->next), 0, false};
        } else {
            root->is_followed = true; // it has fallen behind by a ply, and cannot catch up
        }
    }
    return lead_value(leader);
}

static void open_ply(Beam *beam) {
    Lead *spare = beam->heap;
    beam->heap = beam->leads;
    beam->heap_count = beam->lead_count;
    beam->leads = spare;
    beam->lead_count = 0;
    for (int at = beam->heap_count / 2 - 1; at >= 0; at--) {
        sift_down(beam->heap, beam->heap_count, at);
    }
    memset(beam->met, 0, beam->met_count * sizeof(uint64_t));
}

// If the share allows, each asked move keeps its best line, so that all are valued at full depth.
COMPACT static void search_ply(Beam *beam, int root_count, int share) {
    int64_t end = beam->spent + share;
    int reserve = FOLLOW_NODES * (root_count - 1);
    reserve = 2 * reserve <= share ? reserve : 0;
    open_ply(beam);
    do {
        Lead lead = beam->heap[0];
        beam->heap[0] = beam->heap[--beam->heap_count];
        sift_down(beam->heap, beam->heap_count, 0);
        follow(beam, lead, false);
    } while (beam->heap_count > 0 && beam->spent < end - reserve);
    for (int i = 0; i < root_count && beam->spent < end; i++) {
        if (!beam->roots[i].is_followed) {
            follow(beam, beam->roots[i].best, true);
        }
    }
}

COMPACT static void trace(const Beam *beam, Lead lead, Plan *plan) {
    const Node *node = &beam->nodes[lead_parent(lead)];
    plan->line_length = node->moves;
    if ((lead & STAY) != STAY) {
        plan->line[plan->line_length++] = lead & STAY;
    }
    for (int i = node->moves - 1; i >= 0; i--) {
        plan->line[i] = node->move;
        node = &beam->nodes[node->parent];
    }
}

COMPACT static void begin(Beam *beam, const SearchParams *params) {
    const Position *position = params->position;
    const BlocksState *state = blocks_state(position);
    Sizes sizes = sizes_for(params->nodes);
    Lead *leads = params->workspace;
    *beam = (Beam){
        .weights = params->weights != NULL ? params->weights : blocks_weights(position->variant),
        .queue = &position->queue,
        .heap = leads,
        .leads = leads + sizes.leads,
        .met = leads + 2 * sizes.leads,
        .met_count = sizes.met,
        .nodes = (Node *)(leads + 2 * sizes.leads + sizes.met),
    };
    for (int i = 0; i < params->move_count; i++) {
        Node *node = &beam->nodes[beam->node_count++];
        *node = (Node){
            .filled = state->board.filled,
            .lines_left = blocks_lines_left(position),
            .streak = state->streak,
            .difficult = state->difficult,
            .held = (uint8_t)state->held,
            .root = (uint8_t)i,
        };
        add_lead(beam, advance(beam, node, params->moves[i]), (uint32_t)i, STAY);
    }
}

// A first hold uses up a piece, so lines without one stop a piece early too, to be comparable.
static int count_plies(const Position *position) {
    bool more_to_come = position->queue.length > blocks_mode(position)->previews;
    int spare = more_to_come && blocks_state(position)->held == KIND_NONE;
    return min_int(position->queue.length - spare, MAX_LINE_MOVES);
}

COMPACT static void search(const SearchParams *params, Ranking *ranking) {
    Beam beam;
    begin(&beam, params);
    int count = params->move_count;
    int leader = close_ply(&beam, count);
    int plies = count_plies(params->position);
    int share = usable_nodes(params->nodes) / max_int(plies - 1, FEWEST_SHARES);
    for (int ply = 1; ply < plies; ply++) {
        search_ply(&beam, count, share);
        leader = close_ply(&beam, count);
    }
    ranking->count = count;
    ranking->nodes = beam.spent;
    for (int i = 0; i < count; i++) {
        ranking->plans[i].value = leader - beam.roots[i].behind;
        trace(&beam, beam.roots[i].best, &ranking->plans[i]);
    }
}

const BlocksSearch TUNED(BLOCKS_SEARCH) = {workspace_bytes, search};
