// Expectimax. A flat board has few enough deals to try them all; a cube takes a sample. A depth is
// a number of deals, each followed by a move.
#include "games/cube/ai/search.h"

#include "base/hash.h"
#include "games/cube/ai/leaves.h"
#include "games/cube/ai/successors.h"

enum {
    // Below the first move, only the replies with the best evaluation are followed.
    REPLIES = 2,
    LINE_MOVES = 3,
    // A bonus for reaching the goal, too small to justify a risk.
    GOAL_VALUE = SAFE_VALUE / 64,

    // One more depth of a flat board takes at least this many times the nodes.
    FLAT_GROWTH = 4,
    DEEPEST_FLAT = 12,
    // With more free cells, a last 4 cannot end the game, and counts as the 2 does.
    MOST_CELLS_FOR_A_LAST_FOUR = 3,

    FEWEST_FIRST_SAMPLES = 8,
    LATER_SAMPLES = 3,
};

typedef struct {
    Eval eval;
    const CubeMode *mode;
    bool is_flat;
    int64_t lost; // the value of the end of the game
    int64_t nodes;
    int64_t budget;
    TableEntry *table;
    size_t table_size;
} Search;

// The state for sampling deals. All root moves get the same samples (common random numbers), so
// most of the noise cancels between them.
typedef struct {
    Random random;
    int moves; // made so far, which says when a glitch is due
} Sampler;

static void list_successors(Search *search, const CubeBoard *board, Successors *successors) {
    search->nodes++;
    list_successors_in(search->mode, &search->eval, board, successors);
}

static int64_t chance_node_flat(Search *search, CubeBoard board, int depth);
static int64_t chance_node_solid(Search *search, CubeBoard board, int depth, int samples,
                                 Sampler sampler);

// The value of the best move from a board that has just been dealt to.
static int64_t max_node(Search *search, const CubeBoard *board, int depth, Sampler sampler) {
    Successors successors;
    list_successors(search, board, &successors);
    int64_t best = search->lost;
    for (int tried = 0; tried < (depth > 0 ? REPLIES : 1); tried++) {
        Move move = best_by_eval(&successors);
        int64_t value = successors.values[move];
        if (value != NO_MOVE && depth > 0) {
            value = search->is_flat ? chance_node_flat(search, successors.boards[move], depth)
                                    : chance_node_solid(search, successors.boards[move], depth,
                                                        LATER_SAMPLES, sampler);
        }
        best = value > best ? value : best;
        successors.values[move] = NO_MOVE;
    }
    return best;
}

// The board with a tile of this power in the first of `cells`.
static U8x16 with_tile(U8x16 rows, unsigned cells, uint8_t power) {
    const U8x16 numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return rows | ((U8x16)(numbers == (uint8_t)lowest_bit(cells)) & power);
}

// The sum of the values of all deals, in which a 2 counts for as many times as it is likelier.
static int64_t sum_deals(Search *search, U8x16 rows, unsigned empty, int depth) {
    int64_t sum = 0;
    for (; empty != 0; empty &= empty - 1) {
        CubeBoard two = {{with_tile(rows, empty, 1)}};
        CubeBoard four = {{with_tile(rows, empty, 2)}};
        sum += TWOS_FOR_EACH_FOUR * max_node(search, &two, depth - 1, (Sampler){0});
        // A 4 is rare, so it is followed one deal less.
        sum += max_node(search, &four, depth - 2, (Sampler){0});
    }
    return sum;
}

// The same for the last deal, whose boards are evaluated together.
static int64_t sum_last_deals(Search *search, U8x16 rows, unsigned empty) {
    if (empty == 0) {
        return 0;
    }
    bool tries_fours = count_bits(empty) <= MOST_CELLS_FOR_A_LAST_FOUR;
    U8x16 boards[LANES];
    int count = 0;
    for (; empty != 0; empty &= empty - 1) {
        boards[count++] = with_tile(rows, empty, 1);
        if (tries_fours) {
            boards[count++] = with_tile(rows, empty, 2);
        }
    }
    int32_t values[LANES];
    TUNED(CUBE_LEAVES).evaluate(&search->eval, boards, count, values);
    search->nodes += count;
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        int odds = i % 2 == 0 ? TWOS_FOR_EACH_FOUR : 1;
        int64_t value = values[i] < search->lost ? search->lost : values[i];
        sum += (tries_fours ? odds : TWOS_FOR_EACH_FOUR + 1) * value;
    }
    return sum;
}

// The expected value over all deals. Invalid once the budget is overspent.
static int64_t chance_node_flat(Search *search, CubeBoard board, int depth) {
    U64x2 halves = (U64x2)board.layers[0];
    uint64_t key = hash_add(hash_add(0, halves[0]), halves[1]) + (uint64_t)depth;
    TableEntry *entry = &search->table[key & (search->table_size - 1)];
    if (entry->key == key || search->nodes > search->budget) {
        return entry->value;
    }
    cube_age_glitches(&board);
    U8x16 rows = board.layers[0];
    unsigned empty = lanes_to_bits((U8x16)(rows == 0));
    int64_t sum =
        depth > 1 ? sum_deals(search, rows, empty, depth) : sum_last_deals(search, rows, empty);
    *entry = (TableEntry){key, sum / (max_int(count_bits(empty), 1) * (TWOS_FOR_EACH_FOUR + 1))};
    return entry->value;
}

static int64_t chance_node_solid(Search *search, CubeBoard board, int depth, int samples,
                                 Sampler sampler) {
    cube_age_glitches(&board);
    CubeCells empty = cube_zero_cells(&board) & search->eval.cells;
    int64_t sum = 0;
    for (int i = 0; i < samples; i++) {
        Random dealing = {random_next(&sampler.random)};
        Sampler later = {{random_next(&sampler.random)}, sampler.moves + 1};
        CubeBoard dealt = board;
        cube_deal(&dealt, empty, search->mode, later.moves, &dealing);
        sum += max_node(search, &dealt, depth - 1, later);
    }
    return sum / samples;
}

// Iterative deepening. Returns the last depth that it finished within the budget. It searches every
// legal move, requested or not, so that the depth does not depend on the request.
static int search_flat(Search *search, const Successors *successors, int64_t *values) {
    memset(search->table, 0, search->table_size * sizeof(TableEntry));
    int depth = 0;
    for (; depth < DEEPEST_FLAT && search->nodes * FLAT_GROWTH < search->budget; depth++) {
        int64_t deeper[FLAT_MOVES] = {0};
        KEEP_ROLLED
        for (Move move = 0; move < FLAT_MOVES; move++) {
            if (successors->values[move] != NO_MOVE) {
                deeper[move] = chance_node_flat(search, successors->boards[move], depth + 1);
            }
        }
        if (search->nodes > search->budget) {
            break;
        }
        memcpy(values, deeper, sizeof deeper);
    }
    return depth;
}

// Searches to the greatest depth that leaves each move FEWEST_FIRST_SAMPLES first deals, and
// returns that depth.
static int search_solid(Search *search, const SearchParams *params, const Successors *successors,
                        int64_t *values) {
    int64_t share = search->budget / params->move_count;
    if (share < 2) {
        return 0;
    }
    int depth = 1;
    int64_t sample_nodes = 1;
    while ((1 + REPLIES * LATER_SAMPLES * sample_nodes) * FEWEST_FIRST_SAMPLES <= share) {
        sample_nodes = 1 + REPLIES * LATER_SAMPLES * sample_nodes;
        depth++;
    }
    const Position *position = params->position;
    Sampler sampler = {{hash_words(cube_board(position), sizeof(CubeBoard))},
                       cube_move_number(position)};
    for (int i = 0; i < params->move_count; i++) {
        Move move = params->moves[i];
        values[move] = chance_node_solid(search, successors->boards[move], depth,
                                         (int)(share / sample_nodes), sampler);
    }
    return depth;
}

// Adds the moves that evaluate best if nothing were dealt.
static void extend_line(Search *search, CubeBoard board, int length, Plan *plan) {
    while (plan->line_length < length) {
        Successors successors;
        cube_age_glitches(&board);
        list_successors(search, &board, &successors);
        Move move = best_by_eval(&successors);
        if (successors.values[move] == NO_MOVE) {
            return;
        }
        plan->line[plan->line_length++] = move;
        board = successors.boards[move];
    }
}

static void search_moves(const SearchParams *params, Ranking *ranking) {
    const Position *position = params->position;
    const CubeMode *mode = cube_mode(position);
    ASSERT(mode->size[AXIS_X] == CUBE_SIDE || cube_cell_count(mode) == 3 * 3 * 3);
    Search search = {
        .mode = mode,
        .is_flat = cube_is_flat(mode),
        .budget = params->nodes,
        .table = params->workspace,
        .table_size = cube_table_size(params->nodes),
    };
    eval_init(&search.eval, params->weights != NULL ? params->weights : mode->ai->weights, mode);
    Successors successors;
    list_successors(&search, cube_board(position), &successors);
    search.lost = (int64_t)successors.values[best_by_eval(&successors)] - SAFE_VALUE;
    int64_t values[CUBE_MOVES];
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        values[move] = successors.values[move];
    }
    int depth = search.is_flat ? search_flat(&search, &successors, values)
                               : search_solid(&search, params, &successors, values);
    for (int i = 0; i < params->move_count; i++) {
        Move move = params->moves[i];
        bool wins = !position->won && cube_top_power(&successors.boards[move]) >= mode->goal_power;
        ranking->plans[i] = (Plan){values[move] - search.lost + (wins ? GOAL_VALUE : 0), 1, {move}};
        extend_line(&search, successors.boards[move], min_int(depth + 1, LINE_MOVES),
                    &ranking->plans[i]);
    }
    ranking->count = params->move_count;
    ranking->nodes = search.nodes;
}

const CubeSearch TUNED(CUBE_SEARCH) = {search_moves};
