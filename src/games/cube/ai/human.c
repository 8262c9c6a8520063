#include "games/cube/ai/human.h"

// In a cube people merge what they can and line up the next merges, wherever the tiles stand.
static const int32_t SOLID[WEIGHT_COUNT] = {
    [WEIGHT_RANK] = -30,
    [WEIGHT_PAIR] = 300,
    [WEIGHT_PAIR_RANK] = 40,
    [WEIGHT_FREE] = 1000,
};

// On the flat board they keep order too. Tuned with `--size 4x4x1 --nodes 1`.
static const int32_t FLAT[WEIGHT_COUNT] = {
    [WEIGHT_RANK] = -52,
    [WEIGHT_INNER_RANK] = -110,
    [WEIGHT_RANK_MONOTONICITY] = -82,
    [WEIGHT_RANK_SPAN] = 17,
    [WEIGHT_MAGNITUDE] = -88,
    [WEIGHT_MAGNITUDE_MONOTONICITY] = -118,
    [WEIGHT_MAGNITUDE_SPAN] = -58,
    [WEIGHT_PAIR] = 747,
    [WEIGHT_PAIR_RANK] = 131,
    [WEIGHT_STEP] = 19,
    [WEIGHT_FREE] = 256,
    [WEIGHT_CROWDING] = -425,
    [WEIGHT_MAGNITUDE_CURVE] = 5,
};

enum {
    // The more lines there are to watch, the more merges go unseen.
    FLAT_DOUBT = 1200,
    SMALL_DOUBT = 400,
    LARGE_DOUBT = 2000,
};

Human cube_human(const Position *position, CpuLevel cpu) {
    const CubeMode *mode = cube_mode(position);
    int solid_doubt = mode->size[AXIS_X] == CUBE_SIDE ? LARGE_DOUBT : SMALL_DOUBT;
    Human human = {
        .mode = mode,
        .doubt = cube_is_flat(mode) ? FLAT_DOUBT : solid_doubt,
        .target = max_int(mode->goal_power, cube_top_power(cube_board(position)) + 1),
        .cpu = lanes_level(cpu),
    };
    eval_init(&human.eval, cube_is_flat(mode) ? FLAT : SOLID, mode);
    return human;
}

Slid cube_slid(const Position *position, Move move) {
    Position after = *position;
    CUBE_RULES.apply(&after, move, NULL);
    return (Slid){*cube_board(&after), cube_move_number(&after)};
}

Move human_play(const Human *human, Slid *slid, Move wanted, Random *random) {
    // A deal takes more numbers on one board than on another, so it has its own.
    Random dealing = {random_next(random)};
    CubeCells empty = cube_zero_cells(&slid->board) & human->eval.cells;
    cube_deal(&slid->board, empty, human->mode, slid->moves++, &dealing);
    return TUNED_AT(CUBE_HUMAN, human->cpu)->slide(human, &slid->board, wanted, random);
}
