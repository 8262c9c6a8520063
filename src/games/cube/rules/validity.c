#include "games/cube/rules/validity.h"

#include "games/cube/game.h"
#include "games/cube/rules/rules.h"

// Cells outside the mode's size are empty, and no tile is too large.
static bool board_is_valid(const CubeBoard *board, CubeCells cells) {
    return (~cube_zero_cells(board) & ~cells) == 0 && cube_top_power(board) <= TOP_POWER;
}

static bool merges_with_next(const CubeBoard *board, int cell, Axis axis) {
    uint8_t content = board->cells[cell];
    return is_tile(content) && content < TOP_POWER && cube_coordinate(cell, axis) + 1 < CUBE_SIDE &&
           content == board->cells[cell + (1 << 2 * axis)];
}

// The rules find this by sliding. Here it is found another way: a full board with no equal
// neighbours.
static bool is_stuck(const Position *position) {
    if (cube_empty_cells(position) != 0) {
        return false;
    }
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            if (merges_with_next(cube_board(position), cell, axis)) {
                return false;
            }
        }
    }
    return true;
}

bool cube_is_valid(const Position *position) {
    if (!position_is_in_range(&CUBE, position)) {
        return false;
    }
    const CubeMode *mode = cube_mode(position);
    const CubeBoard *board = cube_board(position);
    return board_is_valid(board, cube_all_cells(mode)) && position->over == is_stuck(position) &&
           position->won == (cube_top_power(board) >= mode->goal_power);
}
