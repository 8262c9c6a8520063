// The kernels that slide a board every way at once, against the oracle at every level.
#include "games/cube/game.h"
#include "games/cube/rules/bench.h"
#include "games/cube/rules/flat_movegen.h"
#include "games/cube/rules/movegen.h"
#include "support/plain.h"
#include "support/samples.h"
#include "support/testing.h"

enum {
    BOARDS_A_VARIANT = 400,
};

static CubeBoard board_of(const Plain *plain) {
    CubeBoard board = {0};
    for (int i = 0; i < plain->width * plain->height * plain->depth; i++) {
        int row = i / plain->width;
        int64_t cell = plain->cells[i];
        int64_t content =
            cell < 0 ? GLITCH + LASTING_GLITCH - cell : bit_length((uint64_t)cell / 2);
        board.cells[cube_cell(i % plain->width, row % plain->height, row / plain->height)] =
            (uint8_t)content;
    }
    return board;
}

static SolidSlides slides_of(const CubeBoard *board, const CubeMode *mode) {
    SolidSlides slides = {0};
    if (!cube_is_flat(mode)) {
        solid_slides(board, mode->size[AXIS_X], &slides);
        return slides;
    }
    FlatSlides flat = flat_slides(board->layers[0]);
    for (Move move = 0; move < FLAT_MOVES; move++) {
        slides.boards[move].layers[0] = flat.boards.layers[move];
    }
    return slides;
}

static void check_slides(const Position *position) {
    const CubeMode *mode = cube_mode(position);
    Plain before = plain_of(&CUBE, position);
    SolidSlides slides = slides_of(cube_board(position), mode);
    uint64_t checksum = 0;
    for (Move move = 0; move < (cube_is_flat(mode) ? FLAT_MOVES : CUBE_MOVES); move++) {
        Plain after = before;
        cube_oracle_slide(&after, (int)move_axis(move), move_is_forward(move) ? '+' : '-');
        CubeBoard expected = board_of(&after);
        assert_memory_equal(&slides.boards[move], &expected, sizeof expected);
        checksum += (uint64_t)after.score;
        for (int i = 0; i < CUBE_SIDE; i++) {
            checksum += ((U64x2)expected.layers[i])[0] + ((U64x2)expected.layers[i])[1];
        }
    }
    for (CpuLevel cpu = 0; cpu <= cpu_best(); cpu++) {
        const CubeBench *bench = TUNED_AT(CUBE_BENCH, cpu);
        uint64_t (*solid)(const CubeBoard *, int) =
            mode->size[AXIS_X] == CUBE_SIDE ? bench->large : bench->small;
        if (cube_is_flat(mode)) {
            // Beside an empty board, in either group of lanes.
            U8x16 boards[] = {{0}, cube_board(position)->layers[0], {0}};
            assert_int_equal(TUNED_AT(FLAT_BENCH, cpu)->slide(boards, 2), checksum);
            assert_int_equal(TUNED_AT(FLAT_BENCH, cpu)->slide(boards + 1, 2), checksum);
        } else {
            assert_int_equal(solid(cube_board(position), 1), checksum);
        }
    }
}

// The boards have glitches, and tiles of every size up to those that no longer merge.
TEST(every_slide_and_its_points_agree_with_the_oracle) {
    Random random = random_new(1, STREAM_EFFECTS);
    for (int i = 0; i < BOARDS_A_VARIANT * CUBE.variant_count; i++) {
        Position position = sample_generated(&CUBE, i % CUBE.variant_count, &random);
        check_slides(&position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slide_and_its_points_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
