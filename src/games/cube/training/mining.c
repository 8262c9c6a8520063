// Where the puzzles of the cube are found. See Mining.
#include "games/cube/rules/rules.h"
#include "games/cube/training/syllabus.h"

enum {
    LEAST_TOP_POWER = 6,
    CELLS_A_GAP = 12, // in a board that needs a rescue
    RATING_A_TILE = 6,
    RATING_A_MERGE = 35,
    RATING_FOR_DEPTH = 40, // for each move, where the board has layers
    RATING_A_DEEP_SLIDE = 50,
};

static const SourceGame FLAT = {CUBE_FLAT, .nodes = 30, .slips = 8};
static const SourceGame SOLID = {CUBE_SMALL, .nodes = 30, .slips = 8};
static const SourceGame CARELESS_FLAT = {CUBE_FLAT, .nodes = 10, .slips = 70};
static const SourceGame CARELESS_SOLID = {CUBE_SMALL, .nodes = 10, .slips = 90};

#define TILE                                                                                       \
    { .name = "tile" }
#define CORNER                                                                                     \
    { .name = "corner" }
#define MERGES(count)                                                                              \
    { .name = "merges", .amount = (count) }
#define EMPTY(cells)                                                                               \
    { .name = "empty", .amount = (cells) }

// Counting merges through three slides of a solid board is only toil, so no recipe asks for it.
static const Recipe RECIPES[] = {
    // theme, rating, moves, source, first and last turn, deals, goal, flags
    {THEME_TWO_STEP_MERGE, 610, 2, &FLAT, 50, 250, 0, TILE, RECIPE_OWN_GAMES},
    {THEME_TWO_STEP_MERGE, 1040, 3, &FLAT, 50, 250, 0, TILE, RECIPE_OWN_GAMES},
    {THEME_TWO_STEP_MERGE, 800, 2, &SOLID, 30, 150, 0, TILE, 0},
    {THEME_TWO_STEP_MERGE, 1330, 3, &SOLID, 30, 150, 0, TILE, 0},
    {THEME_TWO_STEP_MERGE, 1830, 4, &SOLID, 30, 150, 0, TILE, RECIPE_SLOW},
    {THEME_CASCADE, 1040, 3, &FLAT, 50, 250, 0, TILE, 0},
    {THEME_CASCADE, 1470, 4, &FLAT, 50, 250, 0, TILE, RECIPE_OWN_GAMES},
    {THEME_CASCADE, 1310, 3, &SOLID, 30, 150, 0, TILE, 0},
    {THEME_CASCADE, 1820, 4, &SOLID, 30, 250, 0, TILE, 0},
    {THEME_CASCADE, 2280, 5, &SOLID, 30, 250, 0, TILE, 0},
    {THEME_MANY_MERGES, 680, 2, &CARELESS_FLAT, 15, 60, 0, MERGES(4), RECIPE_OWN_GAMES},
    {THEME_MANY_MERGES, 1130, 3, &CARELESS_FLAT, 15, 60, 0, MERGES(6), 0},
    {THEME_MANY_MERGES, 970, 2, &CARELESS_SOLID, 10, 60, 0, MERGES(6), 0},
    {THEME_CORNER, 600, 2, &CARELESS_FLAT, 40, 100, 0, CORNER, RECIPE_OWN_GAMES},
    {THEME_CORNER, 1000, 3, &CARELESS_FLAT, 40, 100, 0, CORNER, RECIPE_OWN_GAMES},
    {THEME_CORNER, 900, 2, &CARELESS_SOLID, 30, 100, 0, CORNER, 0},
    {THEME_CORNER, 1430, 3, &CARELESS_SOLID, 30, 100, 0, CORNER, 0},
    {THEME_CORNER, 1960, 4, &CARELESS_SOLID, 30, 150, 0, CORNER, 0},
    {THEME_CORNER, 1420, 4, &CARELESS_FLAT, 40, 100, 0, CORNER, 0},
    {THEME_RESCUE, 660, 2, &CARELESS_FLAT, 40, 150, 0, EMPTY(4), RECIPE_OWN_GAMES},
    {THEME_RESCUE, 1110, 3, &CARELESS_FLAT, 40, 150, 0, EMPTY(5), 0},
    {THEME_RESCUE, 1000, 2, &CARELESS_SOLID, 60, 250, 0, EMPTY(6), 0},
};

static const char *const THEME_REASONS[THEME_COUNT] = {
    [THEME_TWO_STEP_MERGE] = "technique_line_up",  [THEME_CASCADE] = "technique_cascade",
    [THEME_MANY_MERGES] = "technique_many_merges", [THEME_CORNER] = "corner_won",
    [THEME_RESCUE] = "technique_escape idea_risk",
};

static bool pose(const Recipe *recipe, const Turn *turn, Position *start, Condition *least) {
    *start = game_start(&CUBE, turn->position.variant, 1);
    cube_set_board(start, cube_board(&turn->position));
    int top = cube_top_power(cube_board(start));
    switch (recipe->theme) {
    case THEME_MANY_MERGES:
        return true;
    case THEME_CORNER:
        return top >= LEAST_TOP_POWER && !cube_holds_corner(start);
    case THEME_RESCUE:
        return count_bits(cube_empty_cells(start)) <=
               cube_cell_count(cube_mode(start)) / CELLS_A_GAP;
    default:
        least->amount = (int64_t)2 << top;
        return top >= LEAST_TOP_POWER &&
               goal_find_kind(&CUBE, least->name)->is_in_reach(start, *least, recipe->moves);
    }
}

// No slide that merges nothing stands out from another.
static int appeal(const Position *before, Move move, const Position *after) {
    (void)before;
    (void)move;
    (void)after;
    return 0;
}

// Every tile moves, so all of them must be pictured, and in three dimensions that is harder.
static int burden(const Position *start, const Plan *solution) {
    const CubeMode *mode = cube_mode(start);
    Position position = *start;
    int rating = RATING_A_TILE * (cube_cell_count(mode) - count_bits(cube_empty_cells(start)));
    for (int i = 0; i < solution->line_length; i++) {
        Report report;
        CUBE_RULES.apply(&position, solution->line[i], &report);
        rating += RATING_A_MERGE * cube_merge_count(cube_report(&report));
        rating += cube_is_flat(mode) ? 0 : RATING_FOR_DEPTH;
        rating += move_axis(solution->line[i]) == AXIS_Z ? RATING_A_DEEP_SLIDE : 0;
    }
    return rating;
}

const Mining CUBE_MINING = {RECIPES, COUNT_OF(RECIPES), THEME_REASONS, 0, pose, NULL, appeal,
                            burden};
