// The fast count of Blocks' sequences agrees with the rules' own, at every level of processor.
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "support/positions.h"
#include "support/samples.h"
#include "tools/perft.h"

enum {
    SAMPLES = 240,
    SPRINT = 1,
};

static void note_share(void *context, double share, int64_t counted) {
    double *so_far = context;
    assert_true(share > *so_far && counted >= 0);
    *so_far = share;
}

// As when it shows progress.
static void assert_count_in_parts(const Position *position, int depth, int64_t expected) {
    double share = 0;
    Perft perft = {&BLOCKS, cpu_best(), note_share, &share, .part_depth = 2};
    assert_int_equal(perft_run(&perft, position, depth), expected);
    assert_true(share > 0.999 && share < 1.001);
}

static void assert_count(const Position *position, int depth, int64_t expected) {
    bool has_garbage = BLOCKS.variants[position->variant].has_garbage;
    for (CpuLevel cpu = 0; cpu <= cpu_best() && !has_garbage; cpu++) {
        if (BLOCKS_TUNING.count_sequences(position, depth, cpu) != expected) {
            fail_msg("depth %d at %s in\n%s", depth, CPU_LEVEL_NAMES[cpu],
                     position_text(&BLOCKS, position).text);
        }
    }
    assert_count_in_parts(position, depth, expected);
}

static void assert_agrees(const Position *position, int depth) {
    assert_count(position, depth, perft_count(&BLOCKS, position, depth));
}

TEST(generated_boards_agree) {
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < SAMPLES; i++) {
        Position position = sample_generated(&BLOCKS, i % BLOCKS.variant_count, &random);
        if (position.variant == SPRINT) {
            ((BlocksState *)&position.state)->lines +=
                blocks_lines_left(&position) - 1 - random_below(&random, 3);
        }
        for (int depth = 0; depth <= 3; depth++) {
            assert_agrees(&position, depth);
        }
    }
}

// Random moves pile up overhangs at every height, until the game ends.
TEST(played_boards_agree_up_to_the_end) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_new(seed, STREAM_PLAYER);
        Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
        Position position = game_start(&BLOCKS, 0, 1);
        for (BLOCKS.rules->deal(&position, &dealer, NULL); !position.over;) {
            assert_agrees(&position, 2 + (position.moves % 8 == 0));
            MoveList list;
            BLOCKS.rules->list_moves(&position, MOVES_ALL, &list);
            BLOCKS.rules->apply(&position, list.moves[random_below(&random, list.count)], NULL);
            BLOCKS.rules->deal(&position, &dealer, NULL);
        }
        assert_count(&position, 1, 0);
    }
}

TEST(sprint_ends_in_the_middle_of_a_sequence) {
    Board board = board_read("game: blocks\nmode: sprint\nqueue: O I L T\nboard:\n%s",
                             repeat_row("XXXXXX....", 3).text);
    int64_t unended = perft_count(&BLOCKS, &board.position, 4);
    ((BlocksState *)&board.position.state)->lines = blocks_lines_left(&board.position) - 1;
    assert_true(perft_count(&BLOCKS, &board.position, 4) < unended);
    assert_agrees(&board.position, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_boards_agree),
        cmocka_unit_test(played_boards_agree_up_to_the_end),
        cmocka_unit_test(sprint_ends_in_the_middle_of_a_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
