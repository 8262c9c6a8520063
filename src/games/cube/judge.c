// Facts about a move or a game of the cube, and what its goals can ask for.
#include "base/hash.h"
#include "games/cube/bounds.h"
#include "games/cube/game.h"
#include "games/cube/rules.h"

static bool is_corner(const CubeMode *mode, int cell) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        int coordinate = cube_coordinate(cell, axis);
        if (coordinate != 0 && coordinate != mode->size[axis] - 1) {
            return false;
        }
    }
    return true;
}

// The corners that hold a tile of at least 2^power.
static CubeCells corners_holding(const Position *position, int power) {
    CubeCells corners = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        uint8_t content = cube_board(position)->cells[cell];
        if (is_tile(content) && content >= power && is_corner(cube_mode(position), cell)) {
            corners |= (CubeCells)1 << cell;
        }
    }
    return corners;
}

static int64_t measure_tile(const Position *position, const Report *report) {
    (void)report;
    int top = cube_top_power(cube_board(position));
    return top == 0 ? 0 : (int64_t)1 << top;
}

static int64_t measure_empty(const Position *position, const Report *report) {
    (void)report;
    return count_bits(cube_empty_cells(position));
}

static int64_t measure_merges(const Position *position, const Report *report) {
    (void)position;
    int merges = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        merges += cube_report(report)->trail.partners.cells[cell] != 0;
    }
    return merges;
}

static int64_t measure_corner(const Position *position, const Report *report) {
    (void)report;
    return corners_holding(position, cube_top_power(cube_board(position))) != 0;
}

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    facts_add_number(facts, "merges", report != NULL ? measure_merges(after, report) : 0);
    facts_add_number(facts, "empty", measure_empty(after, report));

    int top = cube_top_power(cube_board(before));
    CubeCells corners = corners_holding(before, top);
    if (corners == 0) {
        facts_add_nothing(facts, "corner_kept");
    } else {
        facts_add_flag(facts, "corner_kept", (corners & corners_holding(after, top)) != 0);
    }
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    facts_add_number(facts, "top_tile", measure_tile(position, report));
    facts_add_flag(facts, "won", position->won);
}

static const ConditionKind CONDITIONS[] = {
    {"tile", true, TALLY_BOARD, measure_tile, cube_tile_is_in_reach},
    {"empty", true, TALLY_BOARD, measure_empty, cube_empty_is_in_reach},
    {"merges", true, TALLY_ALL_MOVES, measure_merges, cube_merges_are_in_reach},
    {"corner", false, TALLY_BOARD, measure_corner, NULL},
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
