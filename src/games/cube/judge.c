// Facts about a move or a game of the cube.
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

static void describe_move(const Position *before, const Position *after, const Report *report,
                          Facts *facts) {
    int merges = 0;
    for (int cell = 0; cell < CUBE_CELLS && report != NULL; cell++) {
        merges += cube_report(report)->trail.partners.cells[cell] != 0;
    }
    facts_add_number(facts, "merges", merges);
    facts_add_number(facts, "empty", count_bits(cube_empty_cells(after)));

    int top = cube_top_power(cube_board(before));
    CubeCells corners = corners_holding(before, top);
    if (corners == 0) {
        facts_add_nothing(facts, "corner_kept");
    } else {
        facts_add_flag(facts, "corner_kept", (corners & corners_holding(after, top)) != 0);
    }
}

static void describe_game(const Position *position, const Report *report, Facts *facts) {
    (void)report;
    int top = cube_top_power(cube_board(position));
    facts_add_number(facts, "top_tile", top == 0 ? 0 : (int64_t)1 << top);
    facts_add_flag(facts, "won", position->won);
}

const Judge CUBE_JUDGE = {CUBE_MOVES, describe_move, describe_game};
