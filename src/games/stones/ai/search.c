#include "games/stones/ai/search.h"

#include "games/stones/ai/beam.h"
#include "games/stones/ai/features.h"
#include "games/stones/ai/palette.h"
#include "games/stones/ai/weights.h"
#include "games/stones/rules/rules.h"

#include <string.h>

enum {
    OPEN_PLACEMENTS = PLACEMENTS - 2,
    DROUGHT_PAIRS = 6,
    VERSUS_DROUGHT_PAIRS = 2,
    PLIES_AFTER_NUISANCE = 5, // to see whether the chain can be dug out
    MAX_WIDTH = 4096,
    FRONTIERS = 3,                       // one after the visible pairs, and two that alternate
    NODES_A_WIDTH = 4 * OPEN_PLACEMENTS, // at the least
    HASHES_A_BOARD = 16,
    // Losing in one hypothetical queue costs much less than a certain loss.
    IMAGINED_DEATH_VALUE = -20 * LINK_VALUE,
    // When no more pairs come.
    LAST_LINK_VALUE = 30 * LINK_VALUE,
    LAST_STONE_VALUE = 3 * LINK_VALUE / 4,
};

// A large search can wait for longer, since it finds ways to go on. Many of them work only in its
// imagined queues, so as the board fills it looks less far, tries more queues, and pays to wait.
enum {
    DEEP_NODES = 200000,
    BALANCED_FUTURES = 6, // all that differ
    CROWDED_PLIES = 11,
    NEARLY_FULL_PLIES = 9,
    CROWDED_FREE_CELLS = 18,
    TIDY_STONES = 36, // from here on, it plays for the chain alone
};

typedef struct {
    const Position *position;
    const BeamKernel *kernel;
    Beam beam;
    Palette palette;
    SearchLimits limits;
    int width;
    const Aim *aim;
    int32_t weights[WEIGHT_COUNT];
    int seen; // pairs
    Incoming incoming;
    uint32_t roots;
    Frontier frontiers[FRONTIERS];
    PlyResults results[MAX_PLIES];
} Search;

// Width is worth more than depth or futures, so those grow only with a large budget.
static SearchLimits shallow_limits(int64_t nodes, int free_cells) {
    static const struct {
        int64_t least_nodes;
        int futures;
        int plies;
    } TIERS[] = {{0, 1, 5}, {2000, 2, 8}, {15000, 3, 9}, {60000, 4, 10}};
    int tier = COUNT_OF(TIERS) - 1;
    while (tier > 0 && nodes < TIERS[tier].least_nodes) {
        tier--;
    }
    SearchLimits limits = {.futures = TIERS[tier].futures, .plies = TIERS[tier].plies};
    if (free_cells <= FEW_FREE_CELLS && tier > 0) {
        limits.futures = limits.droughts = DEALT_COLOURS;
    }
    return limits;
}

static SearchLimits deep_limits(int free_cells) {
    if (free_cells <= FEW_FREE_CELLS) {
        return (SearchLimits){.futures = DEALT_COLOURS + BALANCED_FUTURES,
                              .plies = NEARLY_FULL_PLIES,
                              .droughts = DEALT_COLOURS};
    }
    return (SearchLimits){.futures = BALANCED_FUTURES,
                          .plies = free_cells <= CROWDED_FREE_CELLS ? CROWDED_PLIES : MAX_PLIES};
}

// A chain that must be fired before nuisance lands cannot wait for one colour.
static void meet_nuisance(SearchLimits *limits, Incoming incoming, bool is_versus) {
    if (incoming.owed < STONES_COLUMNS || incoming.pairs > limits->plies || limits->futures == 1) {
        return;
    }
    limits->droughts = DEALT_COLOURS;
    limits->futures = max_int(limits->futures, DEALT_COLOURS);
    if (!is_versus) {
        limits->plies = min_int(limits->plies, incoming.pairs + PLIES_AFTER_NUISANCE);
        return;
    }
    limits->drought_pairs = VERSUS_DROUGHT_PAIRS;
    if (incoming.owed >= STONES_COLUMNS * STONES_VISIBLE_ROWS) {
        limits->plies = clamp_int(incoming.pairs + 1, MOST_PAIRS_SEEN, limits->plies);
    }
}

static int free_cells_of(const Position *position) {
    int stones = mask_count(stones_occupied(&stones_state(position)->board));
    return stones_free_cells(stones_mode(position)->classic, stones);
}

Situation stones_situation(const Position *position, Incoming incoming, int64_t nodes) {
    int free_cells = free_cells_of(position);
    SearchLimits limits =
        nodes >= DEEP_NODES ? deep_limits(free_cells) : shallow_limits(nodes, free_cells);
    limits.seen = stones_pieces_seen(position);
    limits.drought_pairs = DROUGHT_PAIRS;
    meet_nuisance(&limits, incoming, stones_mode(position)->is_versus);
    return (Situation){incoming, limits, NULL};
}

static int widest_for(int64_t nodes) {
    return nodes / NODES_A_WIDTH > MAX_WIDTH ? MAX_WIDTH : (int)(nodes / NODES_A_WIDTH);
}

static int width_for(int64_t nodes, SearchLimits limits) {
    int64_t width = nodes / ((1 + limits.futures * max_int(limits.plies - 2, 0)) * OPEN_PLACEMENTS);
    return max_int(width > widest_for(nodes) ? widest_for(nodes) : (int)width, 1);
}

static size_t frontier_capacity(int width) {
    return (size_t)max_int(width, PLACEMENTS);
}

static size_t hash_count(int width) {
    return (size_t)HASHES_A_BOARD << bit_length(frontier_capacity(width));
}

size_t stones_workspace_bytes(int64_t nodes) {
    int width = widest_for(nodes);
    return FRONTIERS * frontier_capacity(width) * (sizeof(Node) + sizeof(int64_t)) +
           hash_count(width) * sizeof(uint64_t) + SKYLINE_KEYS * sizeof(uint32_t);
}

static void divide_workspace(Search *search, void *workspace) {
    size_t capacity = frontier_capacity(search->width);
    size_t hashes = hash_count(search->width);
    Node *nodes = workspace;
    int64_t *orders = (int64_t *)(nodes + FRONTIERS * capacity);
    for (size_t i = 0; i < FRONTIERS; i++) {
        search->frontiers[i] = (Frontier){nodes + i * capacity, orders + i * capacity, 0};
    }
    search->beam.seen = (uint64_t *)(orders + FRONTIERS * capacity);
    search->beam.seen_mask = hashes - 1;
    search->beam.placements = (uint32_t *)(search->beam.seen + hashes);
    memset(search->beam.seen, 0, hashes * sizeof(uint64_t) + SKYLINE_KEYS * sizeof(uint32_t));
}

// In each hypothetical queue, every two pairs hold all four colours. A few such balanced queues
// evaluate a board with less variance than as many random ones.
static uint8_t imagined_pair(int future, int index) {
    static const Stone HALVES[][2][2] = {
        {{STONE_RED, STONE_BLUE}, {STONE_GREEN, STONE_YELLOW}},
        {{STONE_BLUE, STONE_YELLOW}, {STONE_RED, STONE_GREEN}},
        {{STONE_BLUE, STONE_GREEN}, {STONE_RED, STONE_YELLOW}},
    };
    int splits = COUNT_OF(HALVES);
    int split = (future + index / 2) % splits;
    const Stone *pair = HALVES[split][(future / splits + index) % 2];
    return pair_of(pair[0], pair[1]);
}

// Balanced queues bring any colour within two pairs, so they hide the risk that a nearly full board
// waits too long for one colour. These queues leave one colour out.
static uint8_t drought_pair(int future, int index) {
    int pivot = future + 1 + 2 * index % (DEALT_COLOURS - 1);
    int child = future + 1 + (2 * index + 1) % (DEALT_COLOURS - 1);
    return pair_of((Stone)(STONE_RED + pivot % DEALT_COLOURS),
                   (Stone)(STONE_RED + child % DEALT_COLOURS));
}

static void advance(Search *search, int depth, uint8_t pair, const Frontier *from, Frontier *to) {
    Ply ply = {
        .pair = pair,
        .is_seen = depth < search->seen,
        .width = depth == 0 ? PLACEMENTS : search->width,
        .plies_left = search->limits.plies - 1 - depth,
        .roots = search->roots,
        .held = incoming_held_at(search->incoming, depth),
        .enough = search->aim != NULL ? search->aim->enough[depth] : NULL,
    };
    search->kernel->advance(&search->beam, &ply, from, to, &search->results[depth]);
}

// Leaves the boards in the first frontier.
static void follow_seen_pairs(Search *search) {
    Frontier *from = &search->frontiers[search->seen % 2];
    from->nodes[0] = (Node){.board = stones_state(search->position)->board,
                            .owed = (int16_t)search->incoming.owed};
    stones_settle(&from->nodes[0].board);
    from->order[0] = 0;
    from->count = 1;
    for (int depth = 0; depth < search->seen; depth++) {
        Frontier *to = &search->frontiers[(search->seen - 1 - depth) % 2];
        advance(search, depth, queue_at(&search->position->queue, depth), from, to);
        from = to;
    }
}

static void follow_future(Search *search, int future) {
    const Frontier *from = &search->frontiers[0];
    for (int depth = search->seen; depth < search->limits.plies; depth++) {
        Frontier *to = &search->frontiers[1 + depth % 2];
        int index = depth - search->seen;
        bool is_dry = future < search->limits.droughts && index < search->limits.drought_pairs;
        uint8_t pair = is_dry ? drought_pair(future, index) : imagined_pair(future, index);
        advance(search, depth, palette_pair(&search->palette, pair), from, to);
        from = to;
    }
}

static int32_t best_of(const RootResult *results) {
    int32_t best = NO_SCORE;
    for (int root = 0; root < PLACEMENTS; root++) {
        best = max_int(best, results[root].score);
    }
    return best;
}

// A root's value is that of the best chain that it fired, or of the last board that it built. If it
// dropped out of the beam, that board gets the survivors' final value, less its deficit when it
// dropped out.
static void value_roots(const Search *search, RootResult *values) {
    int last = search->limits.plies - 1;
    int32_t onward = max_int(best_of(search->results[last].built), IMAGINED_DEATH_VALUE);
    uint32_t valued = 0;
    for (int root = 0; root < PLACEMENTS; root++) {
        values[root] = (RootResult){.score = NO_SCORE};
    }
    for (int depth = last; depth >= 0; depth--) {
        const PlyResults *results = &search->results[depth];
        int32_t dropout = search->beam.weights[WEIGHT_DROPOUT] * (last - depth);
        int32_t lift = onward - best_of(results->built) + dropout;
        for (int root = 0; root < PLACEMENTS; root++) {
            RootResult built = results->built[root];
            if (((results->followed & ~valued) >> root & 1) != 0) {
                int32_t death = depth < search->seen ? DEATH_VALUE : IMAGINED_DEATH_VALUE;
                built.score =
                    built.score == NO_SCORE ? death + depth * LINK_VALUE : built.score + lift;
                values[root] = built;
            }
            RootResult fired = results->fired[root];
            // Under nuisance, the lines that die are those that did not fire.
            bool can_go_on = values[root].score > DEATH_VALUE / 2 || search->incoming.owed > 0;
            if (fired.score >= values[root].score && can_go_on) {
                values[root] = fired;
            }
        }
        valued |= results->followed;
        onward = max_int(onward, best_of(results->fired));
    }
}

// With no more pairs to come, any chain that is fired beats any that only stands ready, and a mere
// pop is worth about as much as two or three links that stand ready.
static void set_endgame_weights(Search *search) {
    search->limits.futures = 1;
    search->limits.plies = search->seen;
    search->weights[WEIGHT_FIRED_LINK] = LAST_LINK_VALUE;
    search->weights[WEIGHT_WASTE] = LAST_STONE_VALUE;
    search->weights[WEIGHT_TRIGGER_HEIGHT] = 0;
    search->weights[WEIGHT_TRIGGER_ROOM] = 0;
    search->weights[WEIGHT_CROWDING] = 0;
    search->weights[WEIGHT_TIDINESS] = 0;
}

// The preference for a tidy move makes an opening easier to follow, but costs links later on.
static void set_deep_weights(Search *search, int stones, int free_cells) {
    const StonesAiParams *ai = search->beam.mode->ai;
    if (stones >= TIDY_STONES) {
        search->weights[WEIGHT_TIDINESS] = 0;
    }
    if (free_cells <= CROWDED_FREE_CELLS) {
        search->weights[WEIGHT_DELAY] += ai->deep_delay;
        search->weights[WEIGHT_WASTE] += ai->deep_waste;
    }
}

static void begin(Search *search, const SearchParams *params, const Situation *situation) {
    const Position *position = params->position;
    const StonesMode *mode = stones_mode(position);
    const int32_t *weights = params->weights != NULL ? params->weights : mode->ai->weights;
    memcpy(search->weights, weights, sizeof search->weights);
    search->position = position;
    search->kernel = TUNED_AT(STONES_BEAM, params->cpu);
    search->palette = palette_of(position);
    search->beam = (Beam){
        .mode = mode,
        .weights = search->weights,
        .last_colour = search->palette.last,
        .owed = situation->incoming.owed,
        .purse = stones_state(position)->purse,
        .least_links = situation->aim != NULL ? situation->aim->least_links : SHORTEST_CHAIN,
    };
    search->incoming = situation->incoming;
    search->aim = situation->aim;
    search->limits = situation->limits;
    search->width = width_for(params->nodes, search->limits);
    search->seen = min_int(position->queue.length, search->limits.seen);
    ASSERT(search->seen >= 1 && search->seen <= min_int(MOST_PAIRS_SEEN, search->limits.plies));
    ASSERT(search->limits.plies <= MAX_PLIES);
    search->roots = 0;
    for (int i = 0; i < params->move_count; i++) {
        search->roots |= 1U << root_for(queue_at(&position->queue, 0), params->moves[i]);
    }
    if (position->queue.length < stones_pieces_seen(position)) {
        set_endgame_weights(search);
    } else if (params->nodes >= DEEP_NODES) {
        int stones = mask_count(stones_occupied(&stones_state(position)->board));
        set_deep_weights(search, stones, free_cells_of(position));
    }
    divide_workspace(search, params->workspace);
}

static void add_to_forecast(const Search *search, Forecast *forecast) {
    int64_t most = 0;
    for (int depth = 0; depth < search->limits.plies; depth++) {
        int64_t points = search->results[depth].most_points;
        most = points > most ? points : most;
        forecast->points[depth] += most / search->limits.futures;
    }
}

// A move's value is its mean over the futures, and its line is that of its best future.
void stones_search_in(const SearchParams *params, const Situation *situation, Ranking *ranking,
                      Forecast *forecast) {
    Search search;
    begin(&search, params, situation);
    follow_seen_pairs(&search);
    *forecast = (Forecast){.plies = search.limits.plies};
    int64_t sums[PLACEMENTS] = {0};
    RootResult best[PLACEMENTS] = {0};
    for (int future = 0; future < search.limits.futures; future++) {
        RootResult values[PLACEMENTS];
        follow_future(&search, future);
        value_roots(&search, values);
        add_to_forecast(&search, forecast);
        for (int root = 0; root < PLACEMENTS; root++) {
            sums[root] += values[root].score;
            if (future == 0 || values[root].score > best[root].score) {
                best[root] = values[root];
            }
        }
    }
    ranking->count = params->move_count;
    ranking->nodes = search.beam.nodes;
    for (int i = 0; i < params->move_count; i++) {
        Move root = root_for(queue_at(&params->position->queue, 0), params->moves[i]);
        ranking->plans[i] = plan_for(params->moves[i], sums[root] / search.limits.futures,
                                     best[root].path, search.incoming);
    }
}

void stones_search(const SearchParams *params, Ranking *ranking) {
    const Position *position = params->position;
    Situation situation = stones_situation(position, incoming_of(position), params->nodes);
    Forecast unused;
    stones_search_in(params, &situation, ranking, &unused);
}
