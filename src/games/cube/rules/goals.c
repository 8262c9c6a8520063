// Facts about a move or a game of the cube, and what its goals can ask for.
#include "base/hash.h"
#include "games/cube/game.h"
#include "games/cube/rules/goal_bounds.h"
#include "games/cube/rules/rules.h"

static int64_t top_tile(const Position *position) {
    int top = cube_top_power(cube_board(position));
    return top == 0 ? 0 : (int64_t)1 << top;
}

static int64_t measure_tile(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)report;
    return top_tile(position);
}

static int64_t measure_empty(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)report;
    return count_bits(cube_empty_cells(position));
}

static int64_t measure_merges(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)position;
    return cube_merge_count(cube_report(report));
}

static int64_t measure_corner(const Position *position, const Report *report, Condition wanted) {
    (void)wanted;
    (void)report;
    return cube_holds_corner(position);
}

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    facts_add_number(facts, "merges", report != NULL ? cube_merge_count(cube_report(report)) : 0);
    facts_add_number(facts, "empty", count_bits(cube_empty_cells(after)));

    int top = cube_top_power(cube_board(before));
    CubeCells corners = cube_corners_holding(before, top);
    if (corners == 0) {
        facts_add_nothing(facts, "corner_kept");
    } else {
        facts_add_flag(facts, "corner_kept", (corners & cube_corners_holding(after, top)) != 0);
    }
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    (void)report;
    facts_add_number(facts, "top_tile", top_tile(position));
    facts_add_flag(facts, "won", position->won);
}

static const ConditionKind CONDITIONS[] = {
    {"tile", true, TALLY_BOARD, measure_tile, cube_tile_is_in_reach, 0},
    {"empty", true, TALLY_BOARD, measure_empty, cube_empty_is_in_reach, 0},
    {"merges", true, TALLY_ALL_MOVES, measure_merges, cube_merges_are_in_reach, 0},
    {"corner", false, TALLY_BOARD, measure_corner, NULL, 0},
};

static uint64_t hash(const Position *position) {
    return hash_words(cube_board(position), sizeof(CubeBoard));
}

const Judge CUBE_JUDGE = {
    .fixed_move_count = CUBE_MOVES,
    .describe_move = describe_move,
    .describe_game = describe_game,
    .conditions = CONDITIONS,
    .condition_count = COUNT_OF(CONDITIONS),
    .hash = hash,
};
