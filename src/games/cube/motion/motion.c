#include "games/cube/motion/motion.h"

#include "games/cube/motion/effects.h"

enum {
    QUARTERS = 4,
};

// A flat board has only a front.
static int quarter_turns(const CubeMode *mode, const View *view) {
    return cube_is_flat(mode) ? 0 : view->turns & (QUARTERS - 1);
}

CubePoint cube_seen_at(const CubeMode *mode, const View *view, int cell) {
    ASSERT(is_index(cell, CUBE_CELLS));
    int x = cube_coordinate(cell, AXIS_X);
    int z = cube_coordinate(cell, AXIS_Z);
    // A quarter turn to the right brings the right-hand face to the front.
    for (int turn = 0; turn < quarter_turns(mode, view); turn++) {
        int right = mode->size[AXIS_Z] - 1 - z;
        z = x;
        x = right;
    }
    return (CubePoint){{x * UNIT, cube_coordinate(cell, AXIS_Y) * UNIT, z * UNIT}};
}

static Move move_for(const Position *position, const View *view, Button button) {
    // The four level directions, each a quarter turn round from the one before.
    static const Button AROUND[QUARTERS] = {BUTTON_TOWARD, BUTTON_RIGHT, BUTTON_AWAY, BUTTON_LEFT};
    for (int i = 0; i < QUARTERS; i++) {
        if (AROUND[i] == button) {
            int quarter = (i + quarter_turns(cube_mode(position), view)) % QUARTERS;
            return cube_move(quarter % 2 == 0 ? AXIS_Z : AXIS_X, quarter < 2);
        }
    }
    return cube_move(AXIS_Y, button == BUTTON_UP);
}

const Turns CUBE_TURNS = {move_for, cube_announce_move};
