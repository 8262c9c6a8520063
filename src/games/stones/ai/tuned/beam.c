#include "games/stones/ai/beam.h"

#include "games/stones/ai/eval.h"
#include "games/stones/ai/power.h"

enum {
    COLOURS = STONE_NUISANCE - STONE_RED,
    MAX_PROBES = PLACEMENTS * STONES_COLUMNS * COLOURS,
    // Futility pruning: a board is skipped if a chain this much better than its parent's would not
    // keep it in the beam.
    FUTILITY_MARGIN = 1000,
    TIDY_GAIN = 400, // what a good move adds to the shape
    BURIAL_VALUE = -15 * LINK_VALUE,
    // A chain that meets the aim outranks any that does not, and is better soon than long.
    ENOUGH_VALUE = 26 * LINK_VALUE,
    SPARE_LINK_VALUE = 400,
    HASTE_VALUE = 600, // for each ply
    UPRIGHT_MOVES = 0x111111 << CHILD_UP,
    RIGHTWARD_MOVES = 0x111111 << CHILD_RIGHT,
};

// A board with key stones dropped on it, to see what chain follows.
typedef struct {
    StonesBoard board;
    StoneMask groups; // that pop next
    uint8_t child;
    uint8_t x;
    uint8_t keys;
    uint8_t links;
} Probe;

// The children of one board.
typedef struct {
    Node children[PLACEMENTS];
    Probe probes[MAX_PROBES];
    int child_count;
    int probe_count;
} ChildBatch;

typedef struct {
    Beam *beam;
    const Ply *ply;
    Frontier *frontier; // a heap with the worst on top, until the ply ends
    PlyResults *results;
} Expansion;

static int32_t score_in(int64_t entry) {
    return (int32_t)(entry >> 32);
}

// Puts `entry` in the place of the heap's top.
static void sift_down(int64_t *heap, int count, int64_t entry) {
    int at = 0;
    for (int below = 1; below < count; below = 2 * at + 1) {
        below += below + 1 < count && heap[below + 1] < heap[below];
        if (entry < heap[below]) {
            break;
        }
        heap[at] = heap[below];
        at = below;
    }
    heap[at] = entry;
}

static void sift_up(int64_t *heap, int at, int64_t entry) {
    for (; at > 0 && entry < heap[(at - 1) / 2]; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static void sort_heap(Frontier *frontier) {
    for (int count = frontier->count - 1; count > 0; count--) {
        int64_t worst = frontier->order[0];
        sift_down(frontier->order, count, frontier->order[count]);
        frontier->order[count] = worst;
    }
}

// The score that a board must exceed to enter the beam.
static int32_t beam_threshold(const Expansion *expansion) {
    return expansion->frontier->count < expansion->ply->width
               ? NO_SCORE
               : score_in(expansion->frontier->order[0]);
}

static void keep(const Expansion *expansion, const Node *node) {
    Frontier *frontier = expansion->frontier;
    int64_t entry = node->score * ((int64_t)1 << 32);
    if (frontier->count < expansion->ply->width) {
        frontier->nodes[frontier->count] = *node;
        sift_up(frontier->order, frontier->count, entry + frontier->count);
        frontier->count++;
    } else if (node->score > beam_threshold(expansion)) {
        uint32_t slot = (uint32_t)frontier->order[0];
        frontier->nodes[slot] = *node;
        sift_down(frontier->order, frontier->count, entry + slot);
    }
}

static void record(RootResult *results, int32_t score, Path path) {
    RootResult *result = &results[path.moves[0]];
    if (score > result->score) {
        *result = (RootResult){score, path};
    }
}

// Whether this ply already has the board. For the first two moves the hash includes the root, so
// that each root is credited with what it reaches.
static bool is_repeat(const Expansion *expansion, const Node *node) {
    static const uint64_t ODD_NUMBERS[STONE_PLANES][2] = {
        {0x9E3779B97F4A7C15, 0xD1B54A32D192ED03},
        {0xBF58476D1CE4E5B9, 0x8CB92BA72F3D8DD7},
        {0x94D049BB133111EB, 0xDB4F0B9175AE2165},
    };
    Beam *beam = expansion->beam;
    bool is_apart = expansion->ply->is_seen && node->path.length < MOST_PAIRS_SEEN;
    uint64_t hash = beam->plies * PLACEMENTS + (is_apart ? node->path.moves[0] : 0);
    hash += (uint64_t)node->owed << 32;
    for (int plane = 0; plane < STONE_PLANES; plane++) {
        U64x2 words = (U64x2)node->board.planes[plane];
        hash +=
            (words[0] ^ words[0] >> 29) * ODD_NUMBERS[plane][0] + words[1] * ODD_NUMBERS[plane][1];
    }
    uint64_t *slot = &beam->seen[(hash ^ hash >> 40) & beam->seen_mask];
    bool was_seen = *slot == hash;
    *slot = hash;
    return was_seen;
}

static uint32_t placements_on(Beam *beam, const StonesBoard *board) {
    Skyline skyline = skyline_of(board);
    uint32_t *known = &beam->placements[skyline_key(&skyline)];
    if (*known == 0) {
        *known = pair_placements(&skyline);
    }
    return *known;
}

static uint32_t without_twins(uint32_t moves) {
    uint32_t downward = (moves & UPRIGHT_MOVES) << (CHILD_DOWN - CHILD_UP);
    uint32_t leftward = (moves & RIGHTWARD_MOVES) << (CHILD_SIDES + CHILD_LEFT - CHILD_RIGHT);
    return moves & ~downward & ~leftward;
}

// The penalty for each move on a board with so many stones, since a fuller board is riskier.
static int crowding_penalty(const Beam *beam, int stones) {
    int free_cells = stones_free_cells(beam->mode->classic, stones);
    return beam->weights[WEIGHT_CROWDING] * max_int(beam->weights[WEIGHT_COMFORT] - free_cells, 0);
}

// One copy, to keep the page small.
static __attribute__((noinline)) int shape_of(const StonesBoard *board, const int32_t *weights) {
    return eval_shape(board, weights);
}

// A deep search can use almost any stone, so it rarely penalises a careless first move. This breaks
// ties toward the tidier one, which is the better to teach.
static int untidiness_penalty(const Beam *beam, const StonesBoard *before, int shape_after) {
    int shortfall = min_int(shape_after - shape_of(before, beam->weights) - TIDY_GAIN, 0);
    return shortfall * beam->weights[WEIGHT_TIDINESS] / 100;
}

// In versus a chain is worth what it sends. Elsewhere its points only break ties between chains of
// one length, so they are divided by how they grow with length.
static int chain_value(const Beam *beam, Chain chain) {
    int link_value = beam->weights[WEIGHT_FIRED_LINK];
    if (beam->mode->is_versus) {
        return power_of_points(chain.points) * link_value / LINK_VALUE;
    }
    int growth = beam->mode->classic ? chain.links * chain.links : 1 << chain.links;
    return chain.links * link_value + (int)(chain.points / growth);
}

// Credits a line at once with what it cancels, so that it stays in the beam until the rest lands.
static void cancel_nuisance(const Beam *beam, Node *child, int64_t points) {
    StonesPurse purse = beam->purse;
    if (child->owed < beam->owed) {
        purse = (StonesPurse){.target_points = purse.target_points};
    }
    int64_t attack =
        beam->mode->is_versus ? stones_attack(purse, points) : stones_wave_attack(points);
    int left = attack < child->owed ? child->owed - (int)attack : 0;
    child->path_score +=
        stones_debt_cost(beam->weights, child->owed) - stones_debt_cost(beam->weights, left);
    child->owed = (int16_t)left;
}

// False if it ends the game.
static bool land_nuisance(const Beam *beam, Node *child, int held) {
    int count = min_int(child->owed - held, MOST_NUISANCE_A_FALL);
    child->owed = (int16_t)(child->owed - count);
    if (nuisance_may_bury(&child->board, beam->mode->classic, count)) {
        child->path_score += BURIAL_VALUE;
    }
    bool survives = nuisance_land_rows(&child->board, beam->mode, count);
    child->score = child->path_score + shape_of(&child->board, beam->weights);
    return survives;
}

// Values the line as if it ended with this chain. `onward` is for the plies that it leaves out.
static void record_chain(const Expansion *expansion, const Node *child, Chain chain, int onward) {
    const Beam *beam = expansion->beam;
    PlyResults *results = expansion->results;
    bool classic = beam->mode->classic;
    int gain = chain_value(beam, chain) + beam->weights[WEIGHT_FIRE];
    results->most_points =
        chain.points > results->most_points ? chain.points : results->most_points;
    const Ply *ply = expansion->ply;
    if (ply->enough != NULL && chain.points >= ply->enough[chain.links]) {
        gain = ENOUGH_VALUE + power_of_points(chain.points) * SPARE_LINK_VALUE / LINK_VALUE +
               ply->plies_left * HASTE_VALUE;
        onward = 0;
    }
    if (child->owed > 0 && nuisance_may_bury(&child->board, classic, child->owed)) {
        gain += beam->mode->is_versus ? 2 * BURIAL_VALUE : BURIAL_VALUE;
    } else if (stones_has_room(&child->board, classic)) {
        results->longest_fired = max_int(results->longest_fired, chain.links);
    }
    record(results->fired, child->path_score + gain + onward, child->path);
}

// Plays a move on a copy of the parent. False if that ends the game.
static bool play_child(const Expansion *expansion, Node *child, Move move, int stones_before) {
    const Beam *beam = expansion->beam;
    const int32_t *weights = beam->weights;
    StonesBoard board = child->board;
    Chain chain = stones_play(&board, beam->mode, expansion->ply->pair, move, NULL);
    if (chain.is_fatal) {
        return false;
    }
    int stones = mask_count(stones_occupied(&board));
    int crowding = crowding_penalty(beam, stones);
    int shape = shape_of(&board, weights);
    if (child->path.length == 0 && chain.links < SHORTEST_CHAIN) {
        child->path_score += untidiness_penalty(beam, &child->board, shape);
    }
    child->board = board;
    if (expansion->ply->is_seen) {
        child->path.moves[child->path.length++] = (uint8_t)move;
    }
    child->path_score += weights[WEIGHT_DELAY] + crowding;
    if (child->owed > 0 && chain.links > 0) {
        cancel_nuisance(beam, child, chain.points);
    }
    bool is_pressed = beam->owed > 0 || crowding < 0;
    if (chain.links >=
        (is_pressed ? min_int(beam->least_links, SHORTEST_CHAIN) : beam->least_links)) {
        bool is_last_pair = expansion->ply->is_seen && expansion->ply->plies_left == 0;
        int onward = crowding * expansion->ply->plies_left + (is_last_pair ? 0 : min_int(shape, 0));
        record_chain(expansion, child, chain, onward);
    }
    child->path_score += weights[WEIGHT_WASTE] * (stones_before + 2 - stones);
    child->score = child->path_score + shape;
    return child->owed <= expansion->ply->held || land_nuisance(beam, child, expansion->ply->held);
}

// Bit 8 * x + n is set if lane x has bit n.
static uint64_t pack_lanes(StoneMask lanes) {
    typedef uint8_t U8x8 __attribute__((vector_size(8)));
    return (uint64_t) __builtin_convertvector(lanes, U8x8);
}

static void add_probes(const Beam *beam, ChildBatch *batch, StoneMask within_reach) {
    const StonesBoard *board = &batch->children[batch->child_count].board;
    Clusters clusters = clusters_of(board);
    StoneMask wanted = {0};
    StoneMask doubled = {0};
    for (Stone colour = STONE_RED; colour <= beam->last_colour; colour++) {
        Triggers triggers = triggers_of(board, &clusters, colour, beam->mode->classic);
        uint16_t flag = (uint16_t)(1 << colour);
        wanted |= (StoneMask)((triggers.one_key | triggers.two_keys) != 0) & flag;
        doubled |= (StoneMask)(triggers.two_keys != 0) & flag;
    }
    uint64_t takes_two = pack_lanes(doubled);
    StoneMask landing = stones_landing_cells(board);
    StoneMask key_cells[2] = {landing, landing | landing << 1};
    int count = batch->probe_count;
    for (uint64_t left = pack_lanes(wanted & within_reach); left != 0; left &= left - 1) {
        int bit = lowest_bit(left);
        int extra = (int)(takes_two >> bit & 1);
        StonesBoard keyed = *board;
        stones_fill(&keyed, key_cells[extra] & mask_of_column(bit / 8), (Stone)(bit % 8));
        batch->probes[count++] = (Probe){keyed,
                                         stones_groups(&keyed, beam->mode->classic),
                                         (uint8_t)batch->child_count,
                                         (uint8_t)(bit / 8),
                                         (uint8_t)(1 + extra),
                                         0};
    }
    ASSERT(count <= MAX_PROBES);
    batch->probe_count = count;
}

// Advances all the chains by a link at a time. They are independent, and no branch depends on where
// one ends, so the processor overlaps them. Returns how many are real chains, and lists those in
// `chains`.
static int run_probes(ChildBatch *batch, bool classic, bool has_nuisance, uint16_t *chains) {
    uint16_t running[MAX_PROBES];
    int count = batch->probe_count;
    int chain_count = 0;
    for (int i = 0; i < count; i++) {
        running[i] = (uint16_t)i;
    }
    for (int links = 1; count > 0; links++) {
        int still_running = 0;
        for (int i = 0; i < count; i++) {
            Probe *probe = &batch->probes[running[i]];
            StonesBoard board = probe->board;
            stones_pop(&board, probe->groups, has_nuisance);
            StoneMask groups = stones_groups(&board, classic);
            probe->groups = groups;
            probe->board = board;
            probe->links = (uint8_t)links;
            running[still_running] = running[i];
            still_running += mask_any(groups);
        }
        count = still_running;
        if (links + 1 == SHORTEST_CHAIN) {
            chain_count = count;
            __builtin_memcpy(chains, running, (size_t)count * sizeof *chains);
        }
    }
    return chain_count;
}

static void find_potentials(const Expansion *expansion, ChildBatch *batch, bool has_nuisance) {
    const Beam *beam = expansion->beam;
    PlyResults *results = expansion->results;
    uint16_t chains[MAX_PROBES];
    int count = run_probes(batch, beam->mode->classic, has_nuisance, chains);
    int longest[PLACEMENTS] = {0};
    for (int i = 0; i < count; i++) {
        const Probe *probe = &batch->probes[chains[i]];
        longest[probe->child] = max_int(longest[probe->child], probe->links);
        results->longest_ready = max_int(results->longest_ready, probe->links);
    }
    for (int i = 0; i < count; i++) {
        const Probe *probe = &batch->probes[chains[i]];
        Node *child = &batch->children[probe->child];
        if (probe->links + 1 >= longest[probe->child]) {
            int value =
                probe->links * LINK_VALUE +
                eval_trigger(&child->board, probe->x, probe->keys, &probe->board, beam->weights);
            child->potential = (int16_t)clamp_int(value, child->potential, INT16_MAX);
        }
    }
}

static StoneMask columns_within_reach(uint32_t placements) {
    StoneMask columns = {0};
    for (int x = 0; x < STONES_COLUMNS; x++) {
        columns[x] = (placements >> stones_move(x, CHILD_UP) & 1) != 0 ? ALL_ROWS : 0;
    }
    return columns;
}

// Bit n is set if Move n lays a pair across a step.
static uint32_t splitting_moves(const StonesBoard *board) {
    StoneMask occupied = stones_occupied(board);
    uint32_t moves = 0;
    for (int x = 0; x + 1 < STONES_COLUMNS; x++) {
        uint32_t across = 1U << stones_move(x, CHILD_RIGHT) | 1U << stones_move(x + 1, CHILD_LEFT);
        moves |= occupied[x] != occupied[x + 1] ? across : 0;
    }
    return moves;
}

static void expand(const Expansion *expansion, const Node *parent) {
    const Ply *ply = expansion->ply;
    uint32_t moves = placements_on(expansion->beam, &parent->board);
    StoneMask within_reach = columns_within_reach(moves);
    if (parent->path.length == 0) {
        moves = ply->roots;
    } else if (pivot_colour(ply->pair) == child_colour(ply->pair)) {
        moves = without_twins(moves);
    }
    expansion->results->followed |= parent->path.length == 0 ? moves : 1U << parent->path.moves[0];
    expansion->beam->nodes += count_bits(moves);
    int stones = mask_count(stones_occupied(&parent->board));
    uint32_t splitting = splitting_moves(&parent->board);
    ChildBatch batch;
    batch.child_count = 0;
    batch.probe_count = 0;
    for (; moves != 0; moves &= moves - 1) {
        Node *child = &batch.children[batch.child_count];
        *child = *parent;
        Move move = (Move)lowest_bit(moves);
        child->path_score += (int)(splitting >> move & 1) * expansion->beam->weights[WEIGHT_SPLIT];
        if (!play_child(expansion, child, move, stones)) {
            continue;
        }
        int32_t roots_best = expansion->results->built[child->path.moves[0]].score;
        int32_t optimistic = child->score + parent->potential + FUTILITY_MARGIN;
        if (optimistic > min_int(beam_threshold(expansion), roots_best) &&
            (!is_repeat(expansion, child) || roots_best == NO_SCORE)) {
            child->potential = 0;
            add_probes(expansion->beam, &batch, within_reach);
            batch.child_count++;
        }
    }
    find_potentials(expansion, &batch,
                    parent->owed > ply->held || mask_any(stones_nuisance(&parent->board)));
    for (int i = 0; i < batch.child_count; i++) {
        Node *child = &batch.children[i];
        child->score += child->potential;
        record(expansion->results->built, child->score, child->path);
        keep(expansion, child);
    }
}

static void advance(Beam *beam, const Ply *ply, const Frontier *parents, Frontier *children,
                    PlyResults *results) {
    for (int root = 0; root < PLACEMENTS; root++) {
        results->built[root] = results->fired[root] = (RootResult){.score = NO_SCORE};
    }
    results->followed = 0;
    results->longest_ready = 0;
    results->longest_fired = 0;
    results->most_points = 0;
    beam->plies++;
    children->count = 0;
    Expansion expansion = {beam, ply, children, results};
    for (int i = 0; i < parents->count; i++) {
        expand(&expansion, &parents->nodes[(uint32_t)parents->order[i]]);
    }
    sort_heap(children);
}

const BeamKernel TUNED(STONES_BEAM) = {advance};
