// Expectimax. A flat board has few enough deals to try them all; a cube takes a sample. A depth is
// a number of deals, each followed by a move.
#include "games/cube/ai/search.h"

#include "base/hash.h"
#include "games/cube/ai/eval.h"

enum {
    NO_MOVE = INT32_MIN,
    // Below the first move, only the replies that look best are followed.
    REPLIES = 2,
    LINE_MOVES = 3,
    // Enough to take the goal when it is there, but not to run a risk for it.
    GOAL_VALUE = SAFE_VALUE / 64,

    // One more depth of a flat board takes at least this many times the nodes.
    FLAT_GROWTH = 4,
    DEEPEST_FLAT = 12,
    // With more free cells, a last 4 cannot end the game, and counts as the 2 does.
    MOST_CELLS_FOR_A_LAST_FOUR = 3,

    FEWEST_FIRST_SAMPLES = 8,
    LATER_SAMPLES = 3,
};

// Each slide of a board, before glitches age, and how good it looks.
typedef struct {
    CubeBoard boards[CUBE_MOVES];
    int32_t values[CUBE_MOVES];
} Options;

typedef struct {
    Taste taste;
    const CubeMode *mode;
    CubeCells cells;
    bool is_flat;
    int64_t lost; // the value of the end of the game
    int64_t nodes;
    int64_t budget;
    Memo *memos;
    size_t memo_count;
} Search;

// What a cube's samples depend on. Rival moves get the same, so luck mostly cancels between them.
typedef struct {
    Random random;
    int moves; // made so far, which says when a glitch is due
} Luck;

static void list_flat_options(const Search *search, U8x16 board, Options *options) {
    CubeBoard slid = flat_fan(board).boards;
    I32x4 values = weigh_flat_boards(&search->taste, slid);
    for (Move move = 0; move < FLAT_MOVES; move++) {
        bool is_same = lanes_to_bits((U8x16)(slid.layers[move] == board)) == UINT16_MAX;
        options->boards[move] = (CubeBoard){{slid.layers[move]}};
        options->values[move] = is_same ? NO_MOVE : values[move];
    }
    for (Move move = FLAT_MOVES; move < CUBE_MOVES; move++) {
        options->values[move] = NO_MOVE;
    }
}

ALWAYS_INLINE void list_solid_options(const Search *search, const CubeBoard *board, int side,
                                      Options *options) {
    SolidFan fan;
    KEEP_ROLLED
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        solid_fan_axis(board, axis, side, &fan);
    }
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        options->boards[move] = fan.boards[move];
        options->values[move] =
            cube_equals(&fan.boards[move], board)
                ? NO_MOVE
                : weigh_cube(&search->taste, fan.boards[move], side, search->cells);
    }
}

static void list_options(Search *search, const CubeBoard *board, Options *options) {
    search->nodes++;
    if (search->is_flat) {
        list_flat_options(search, board->layers[0], options);
    } else if (search->mode->size[AXIS_X] == CUBE_SIDE) {
        list_solid_options(search, board, CUBE_SIDE, options);
    } else {
        list_solid_options(search, board, CUBE_SIDE - 1, options);
    }
}

static Move best_looking(const Options *options) {
    Move best = 0;
    KEEP_ROLLED
    for (Move move = 1; move < CUBE_MOVES; move++) {
        best = options->values[move] > options->values[best] ? move : best;
    }
    return best;
}

static int64_t average_flat(Search *search, CubeBoard board, int depth);
static int64_t average_solid(Search *search, CubeBoard board, int depth, int samples, Luck luck);

// The value of the best move from a board that has just been dealt to.
static int64_t best_reply(Search *search, const CubeBoard *board, int depth, Luck luck) {
    Options options;
    list_options(search, board, &options);
    int64_t best = search->lost;
    for (int tried = 0; tried < (depth > 0 ? REPLIES : 1); tried++) {
        Move move = best_looking(&options);
        int64_t value = options.values[move];
        if (value != NO_MOVE && depth > 0) {
            value = search->is_flat
                        ? average_flat(search, options.boards[move], depth)
                        : average_solid(search, options.boards[move], depth, LATER_SAMPLES, luck);
        }
        best = value > best ? value : best;
        options.values[move] = NO_MOVE;
    }
    return best;
}

// Means nothing once the budget is overspent.
static int64_t average_flat(Search *search, CubeBoard board, int depth) {
    U64x2 halves = (U64x2)board.layers[0];
    uint64_t key = hash_add(hash_add(0, halves[0]), halves[1]) + (uint64_t)depth;
    Memo *memo = &search->memos[key & (search->memo_count - 1)];
    if (memo->key == key || search->nodes > search->budget) {
        return memo->value;
    }
    cube_age_glitches(&board);
    const U8x16 numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    U8x16 rows = board.layers[0];
    unsigned empty = lanes_to_bits((U8x16)(rows == 0));
    int count = count_bits(empty);
    int64_t sum = 0;
    for (; empty != 0; empty &= empty - 1) {
        U8x16 cell = (U8x16)(numbers == (uint8_t)lowest_bit(empty));
        board.layers[0] = rows | (cell & 1);
        int64_t two = best_reply(search, &board, depth - 1, (Luck){0});
        int64_t four = two;
        if (depth > 1 || count <= MOST_CELLS_FOR_A_LAST_FOUR) {
            // A 4 is rare, so it is followed one deal less.
            board.layers[0] = rows | (cell & 2);
            four = best_reply(search, &board, depth - 2, (Luck){0});
        }
        sum += TWOS_FOR_EACH_FOUR * two + four;
    }
    *memo = (Memo){key, sum / (max_int(count, 1) * (TWOS_FOR_EACH_FOUR + 1))};
    return memo->value;
}

static int64_t average_solid(Search *search, CubeBoard board, int depth, int samples, Luck luck) {
    cube_age_glitches(&board);
    CubeCells empty = cube_zero_cells(&board) & search->cells;
    int64_t sum = 0;
    for (int i = 0; i < samples; i++) {
        Random dealing = {random_next(&luck.random)};
        Luck later = {{random_next(&luck.random)}, luck.moves + 1};
        CubeBoard dealt = board;
        cube_deal(&dealt, empty, search->mode, later.moves, &dealing);
        sum += best_reply(search, &dealt, depth - 1, later);
    }
    return sum / samples;
}

// Deepens while the budget lasts, and returns the last depth that it finished. It takes every legal
// move, asked or not, so that the depth is the same whichever is asked about.
static int search_flat(Search *search, const Options *options, int64_t *values) {
    memset(search->memos, 0, search->memo_count * sizeof(Memo));
    int depth = 0;
    for (; depth < DEEPEST_FLAT && search->nodes * FLAT_GROWTH < search->budget; depth++) {
        int64_t deeper[FLAT_MOVES] = {0};
        KEEP_ROLLED
        for (Move move = 0; move < FLAT_MOVES; move++) {
            if (options->values[move] != NO_MOVE) {
                deeper[move] = average_flat(search, options->boards[move], depth + 1);
            }
        }
        if (search->nodes > search->budget) {
            break;
        }
        memcpy(values, deeper, sizeof deeper);
    }
    return depth;
}

// Goes as deep as leaves each move enough samples of the first deal, and returns that depth.
static int search_solid(Search *search, const SearchParams *params, const Options *options,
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
    Luck luck = {{hash_words(cube_board(position), sizeof(CubeBoard))}, position->moves};
    for (int i = 0; i < params->move_count; i++) {
        Move move = params->moves[i];
        values[move] =
            average_solid(search, options->boards[move], depth, (int)(share / sample_nodes), luck);
    }
    return depth;
}

// Adds the moves that would look best if nothing were dealt.
static void extend_line(Search *search, CubeBoard board, int length, Plan *plan) {
    while (plan->line_length < length) {
        Options options;
        cube_age_glitches(&board);
        list_options(search, &board, &options);
        Move move = best_looking(&options);
        if (options.values[move] == NO_MOVE) {
            return;
        }
        plan->line[plan->line_length++] = move;
        board = options.boards[move];
    }
}

static void search_moves(const SearchParams *params, Ranking *ranking) {
    const Position *position = params->position;
    const CubeMode *mode = cube_mode(position);
    Search search = {
        .mode = mode,
        .cells = cube_all_cells(mode),
        .is_flat = cube_is_flat(mode),
        .budget = params->nodes,
        .memos = params->workspace,
        .memo_count = cube_memo_count(params->nodes),
    };
    taste_init(&search.taste,
               params->weights != NULL ? params->weights : cube_weights(position->variant),
               cube_cell_count(mode));
    Options options;
    list_options(&search, cube_board(position), &options);
    search.lost = (int64_t)options.values[best_looking(&options)] - SAFE_VALUE;
    int64_t values[CUBE_MOVES];
    KEEP_ROLLED
    for (Move move = 0; move < CUBE_MOVES; move++) {
        values[move] = options.values[move];
    }
    int depth = search.is_flat ? search_flat(&search, &options, values)
                               : search_solid(&search, params, &options, values);
    for (int i = 0; i < params->move_count; i++) {
        Move move = params->moves[i];
        bool wins = !position->won && cube_top_power(&options.boards[move]) >= mode->goal_power;
        ranking->plans[i] = (Plan){values[move] - search.lost + (wins ? GOAL_VALUE : 0), 1, {move}};
        extend_line(&search, options.boards[move], min_int(depth + 1, LINE_MOVES),
                    &ranking->plans[i]);
    }
    ranking->count = params->move_count;
    ranking->nodes = search.nodes;
}

const CubeSearch TUNED(CUBE_SEARCH) = {search_moves};
