// Where the puzzles of Stones are found. See Mining.
#include "games/stones/ai/move_facts.h"
#include "games/stones/rules/goals.h"
#include "games/stones/training/syllabus.h"

enum {
    MOST_STONES_TO_CLEAR = 22,
    FEWEST_NUISANCE = 4,
    STEEPEST_STEP = 5, // in rows
    JOIN_APPEAL = 16,
    RATING_A_LINK = 110,
    RATING_A_STONE = 6,
    SMALL_GROUP_RELIEF = 100,
};

static const SourceGame BUILDER = {STONES_CLASSIC, .nodes = 300, .slips = 10};
static const SourceGame NOVICE = {STONES_CLASSIC, .nodes = 40, .slips = 45};
static const SourceGame HARASSED = {STONES_VERSUS_VARIANT, 100, 15, .garbage_every = 4,
                                    .garbage_size = 4};
static const SourceGame SWAMPED = {STONES_VERSUS_VARIANT, 40, 30, .garbage_every = 5,
                                   .garbage_size = 5};

#define CHAIN(links)                                                                               \
    { .name = "chain", .amount = (links) }
#define ALL_CLEAR                                                                                  \
    { .name = "clear all" }
#define NUISANCE(stones)                                                                           \
    { .name = "stones in all", .amount = (stones), .colour = STONE_NUISANCE }

enum {
    OWN = RECIPE_OWN_GAMES,
    SLOW = RECIPE_SLOW,
};

static const Recipe RECIPES[] = {
    // theme, rating, moves, source, first and last turn, deals, goal, flags
    {THEME_SET_UP, 640, 2, &NOVICE, 2, 4, 24, CHAIN(2), OWN},
    {THEME_SET_UP, 780, 2, &NOVICE, 5, 10, 24, CHAIN(3), 0},
    {THEME_SET_UP, 1350, 3, &NOVICE, 3, 8, 8, CHAIN(3), 0},
    {THEME_EXTEND, 840, 2, &BUILDER, 4, 8, 24, CHAIN(3), 0},
    {THEME_EXTEND, 990, 2, &BUILDER, 10, 16, 24, CHAIN(4), 0},
    {THEME_EXTEND, 1570, 3, &BUILDER, 6, 10, 8, CHAIN(4), 0},
    {THEME_EXTEND, 1720, 3, &BUILDER, 12, 18, 8, CHAIN(5), OWN},
    {THEME_SANDWICH, 620, 2, &BUILDER, 2, 4, 24, CHAIN(2), 0},
    {THEME_SANDWICH, 850, 2, &BUILDER, 6, 12, 24, CHAIN(3), 0},
    {THEME_SANDWICH, 1360, 3, &BUILDER, 4, 8, 8, CHAIN(3), SLOW},
    {THEME_TAIL, 990, 2, &BUILDER, 7, 12, 24, CHAIN(4), 0},
    {THEME_TAIL, 1180, 2, &BUILDER, 13, 18, 24, CHAIN(5), 0},
    {THEME_TAIL, 1650, 3, &BUILDER, 8, 14, 8, CHAIN(4), SLOW},
    {THEME_TAIL, 1940, 3, &BUILDER, 16, 24, 8, CHAIN(6), SLOW},
    {THEME_LONG_CHAIN, 1420, 2, &BUILDER, 17, 24, 24, CHAIN(7), 0},
    {THEME_LONG_CHAIN, 1710, 2, &BUILDER, 25, 31, 24, CHAIN(9), 0},
    {THEME_LONG_CHAIN, 2010, 3, &BUILDER, 16, 22, 8, CHAIN(7), SLOW},
    {THEME_LONG_CHAIN, 2340, 3, &BUILDER, 24, 30, 8, CHAIN(9), SLOW},
    {THEME_ALL_CLEAR, 630, 2, &BUILDER, 2, 4, 64, ALL_CLEAR, OWN},
    {THEME_ALL_CLEAR, 800, 2, &BUILDER, 4, 7, 64, ALL_CLEAR, 0},
    {THEME_ALL_CLEAR, 1340, 3, &BUILDER, 3, 9, 16, ALL_CLEAR, SLOW},
    {THEME_DIG, 600, 2, &HARASSED, 4, 7, 4, NUISANCE(3), OWN},
    {THEME_DIG, 840, 2, &HARASSED, 8, 15, 4, NUISANCE(5), 0},
    {THEME_DIG, 1450, 3, &HARASSED, 8, 18, 2, NUISANCE(6), 0},
    {THEME_RESCUE, 1060, 2, &SWAMPED, 15, 27, 16, CHAIN(2), 0},
    {THEME_RESCUE, 1730, 3, &SWAMPED, 15, 27, 8, CHAIN(3), SLOW},
};

static const char *const THEME_REASONS[THEME_COUNT] = {
    [THEME_SET_UP] = "idea_set_up",
    [THEME_EXTEND] = "extends technique_stairs",
    [THEME_SANDWICH] = "technique_sandwich",
    [THEME_TAIL] = "technique_tail",
    [THEME_LONG_CHAIN] = "technique_long_chain",
    [THEME_ALL_CLEAR] = "technique_all_clear",
    [THEME_DIG] = "clears_nuisance",
    [THEME_RESCUE] = "nears_top",
};

// A lone tower is the coach's way and no person's, and a stone in the hidden row cannot be seen.
static bool looks_played(const StonesBoard *board) {
    Skyline skyline = skyline_of(board);
    int steepest = 0;
    for (int x = 1; x < STONES_COLUMNS; x++) {
        steepest = max_int(steepest, abs(skyline.heights[x] - skyline.heights[x - 1]));
    }
    return steepest <= STEEPEST_STEP && skyline_peak(&skyline) <= STONES_VISIBLE_ROWS;
}

static bool pose(const Recipe *recipe, const Turn *turn, Position *start, Condition *least) {
    const Position *seen = &turn->position;
    const StonesBoard *board = &stones_state(seen)->board;
    *start = game_start(&STONES, stones_mode(seen)->classic ? STONES_CLASSIC : STONES_STANDARD, 1);
    stones_set_board(start, board);
    start->queue = seen->queue;
    queue_keep_first(&start->queue, recipe->moves);
    if (start->queue.length < recipe->moves || !looks_played(board)) {
        return false;
    }
    switch (recipe->theme) {
    case THEME_ALL_CLEAR:
        return mask_count(stones_occupied(board)) <= MOST_STONES_TO_CLEAR;
    case THEME_DIG:
        return mask_count(stones_nuisance(board)) >= max_int((int)least->amount, FEWEST_NUISANCE);
    case THEME_RESCUE:
        return stones_headroom(start) <= LOW_HEADROOM;
    default:
        return true;
    }
}

static void redeal(Position *start, Random *random) {
    int pairs = start->queue.length;
    start->queue = (Queue){0};
    while (start->queue.length < pairs) {
        Stone pivot = (Stone)(STONE_RED + random_below(random, DEALT_COLOURS));
        queue_push(&start->queue,
                   pair_of(pivot, (Stone)(STONE_RED + random_below(random, DEALT_COLOURS))));
    }
}

// A stone goes beside its own colour, and low rather than high.
static int appeal(const Position *before, Move move, const Position *after) {
    (void)before;
    const StonesBoard *board = &stones_state(after)->board;
    Connections connections = stones_connections(board);
    int joins = mask_count(connections.up) + mask_count(connections.right);
    return JOIN_APPEAL * joins - skyline_of(board).heights[move_column(move)] / 4;
}

// Each link is a fall to picture, and each stone may be a part of it.
static int burden(const Position *start, const Plan *solution) {
    Position position = *start;
    int links = 0;
    for (int i = 0; i < solution->line_length; i++) {
        Report report;
        STONES_RULES.apply(&position, solution->line[i], &report);
        links += stones_report(&report)->link_count;
    }
    int stones = mask_count(stones_occupied(&stones_state(start)->board));
    int relief = stones_mode(start)->classic ? 0 : SMALL_GROUP_RELIEF;
    return RATING_A_LINK * (links - SHORTEST_CHAIN) + RATING_A_STONE * stones - relief;
}

const Mining STONES_MINING = {RECIPES,       COUNT_OF(RECIPES),
                              THEME_REASONS, 1 << THEME_SET_UP | 1 << THEME_DIG,
                              pose,          redeal,
                              appeal,        burden};
