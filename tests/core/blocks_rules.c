// The rules of Blocks, by example.
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "support/positions.h"

#include <math.h>

// Keeps a clear from being a perfect one.
#define SPARE_GRAIN "X........."
#define WELL "XXXXXXXXX."
#define WIDE_WELL "XXXXXX...."

static Board blocks(const char *mode, const char *queue, const char *rows) {
    return board_read("game: blocks\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue, rows);
}

// `top` stands on `height` lines that each read `row`.
static Board stacked(const char *mode, const char *queue, const char *top, const char *row,
                     int height) {
    return board_read("game: blocks\nmode: %s\nqueue: %s\nboard:\n%s\n%s", mode, queue, top,
                      repeat_row(row, height).text);
}

TEST(lines_drop_whole) {
    Board board = blocks("marathon", "I", "XX........\n" WIDE_WELL "\n.XXXXXXXXX");
    board_play(&board, "I7u2");
    assert_rows(&board, "XX......../.XXXXXXXXX");
}

TEST(loaded_full_lines_clear_with_the_first_move) {
    Board board = stacked("marathon", "O", "", "XXXXXXXXXX", 5);
    assert_int_equal(board_play(&board, "O1u6"), 3100);
    assert_rows(&board, "OO......../OO........");
}

TEST(one_to_four_lines_score_and_attack) {
    static const int MARATHON[] = {100, 300, 700, 1500};
    static const int MODERN[] = {100, 300, 500, 800};
    static const char *const ATTACK[] = {"0", "1", "2", "4"};
    for (int i = 0; i < COUNT_OF(MARATHON); i++) {
        Board marathon = stacked("marathon", "I", SPARE_GRAIN, WELL, i + 1);
        Board sprint = stacked("sprint", "I", SPARE_GRAIN, WELL, i + 1);
        Board ultra = stacked("ultra", "I", SPARE_GRAIN, WELL, i + 1);
        assert_int_equal(board_play(&marathon, "I10r1"), MARATHON[i]);
        assert_int_equal(board_play(&sprint, "I10r1"), MODERN[i]);
        assert_int_equal(board_play(&ultra, "I10r1"), MODERN[i]);
        assert_total(&ultra, "attack", ATTACK[i]);
    }
}

TEST(marathon_multiplies_by_the_level_before_the_clear) {
    Board board = stacked("marathon", "I I I", SPARE_GRAIN, WELL, 12);
    assert_int_equal(board_play(&board, "I10r1 I10r1"), 1500);
    assert_total(&board, "level", "2");
    assert_int_equal(board_play(&board, "I10r1"), 3000);
}

TEST(levels_begin_at_their_scores) {
    Position position = game_start(&BLOCKS, 0, 1);
    for (int level = 2; level <= 25; level++) {
        blocks_add_points(&position, 1500 * level * (level - 1) - 1 - position.score);
        assert_int_equal(blocks_state(&position)->level, level - 1);
        blocks_add_points(&position, 1);
        assert_int_equal(blocks_state(&position)->level, level);
    }
}

TEST(sprint_and_ultra_stay_at_level_one) {
    for (int variant = 1; variant < BLOCKS.variant_count; variant++) {
        Position position = game_start(&BLOCKS, variant, 9);
        blocks_add_points(&position, 1000000);
        assert_int_equal(blocks_state(&position)->level, 1);
    }
}

TEST(the_gravity_table_follows_its_formula_up_to_level_20) {
    for (int level = 1; level <= 30; level++) {
        int steps = min_int(level, 20) - 1;
        double seconds = pow(0.8 - 0.007 * steps, steps);
        assert_int_equal(level_line_microseconds(level), lround(seconds * 1e6));
    }
}

TEST(t_spins_score_and_attack) {
    static const struct {
        const char *rows;
        const char *move;
        int points;
        const char *attack;
    } CASES[] = {
        {"...X......\nXXX...XXX.\nXXXX.XXXX.", "T4d1-spin", 400, "0"},
        {"...X......\nXXX...XXXX\nXXXX.XXXX.", "T4d1-spin", 800, "2"},
        {"...X......\nXXX...XXXX\nXXXX.XXXXX", "T4d1-spin", 1200, "4"},
        {"XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX", "T2r1-spin", 1600, "6"},
        {".XXXXXXXX.", "T1r1-mini", 100, "0"},
        {".XXXXXXXXX", "T1r1-mini", 200, "0"},
        // One front corner is open, but the fifth kick makes it a full spin.
        {"XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX..XXXXXXX", "T2r1-spin", 1200, "4"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Board board = blocks("ultra", "T", CASES[i].rows);
        assert_int_equal(board_play(&board, CASES[i].move), CASES[i].points);
        assert_total(&board, "attack", CASES[i].attack);
    }
}

TEST(a_mini_double_scores_400_and_attacks_as_plain_lines) {
    Clear clear = {.lines = 2, .spin = SPIN_MINI, .combo_length = 1};
    assert_int_equal(clear_modern_points(clear), 400);
    assert_int_equal(clear_attack(clear), 1);
}

TEST(two_corners_make_no_spin) {
    Board board = blocks("ultra", "T", "XXX...XXXX\nXXXX.XXXXX");
    assert_compared(&board, "T4d1", "spin", "null");
    assert_false(board_allows(&board, "T4d1-spin"));
}

TEST(a_resting_place_is_listed_only_with_its_best_spin) {
    Board board = blocks("ultra", "T", ".XXXXXXXXX");
    assert_compared(&board, "T1r1-mini", "spin", "\"mini\"");
    assert_false(board_allows(&board, "T1r1"));
}

TEST(marathon_names_a_spin_but_scores_only_its_lines) {
    Board board = blocks("marathon", "T", "...X......\nXXX...XXXX\nXXXX.XXXXX");
    assert_compared(&board, "T4d1-spin", "spin", "\"full\"");
    assert_int_equal(board_play(&board, "T4d1-spin"), 300);
}

TEST(back_to_back_outlasts_a_move_that_clears_nothing) {
    Board board = stacked("ultra", "I O I", "", WELL, 8);
    assert_int_equal(board_play(&board, "I10r1 O1u5 I10r1"), 1200);
    assert_total(&board, "attack", "9");
}

TEST(a_plain_clear_breaks_back_to_back) {
    Board board = stacked("ultra", "I I O I", WIDE_WELL, WELL, 8);
    assert_int_equal(board_play(&board, "I10r1 I7u5 O1u5 I10r1"), 800);
}

TEST(a_combo_adds_points_and_attack) {
    static const int ATTACK[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5};
    Board board = stacked("ultra", "IIIIIIIIIIIIII", SPARE_GRAIN, WIDE_WELL, COUNT_OF(ATTACK));
    for (int combo = 0; combo < COUNT_OF(ATTACK); combo++) {
        int attack_before = blocks_state(&board.position)->attack;
        assert_int_equal(board_play(&board, "I7u1"), 100 + 50 * combo);
        assert_int_equal(blocks_state(&board.position)->attack - attack_before, ATTACK[combo]);
    }
    assert_total(&board, "best_combo", "13");
}

TEST(a_perfect_clear_adds_its_points_and_attacks_10_in_all) {
    static const struct {
        const char *piece;
        const char *rows;
        const char *move;
        int points;
    } CASES[] = {
        {"I", WIDE_WELL, "I7u1", 100 + 800},
        {"O", "XXXXXXXX..\nXXXXXXXX..", "O9u1", 300 + 1200},
        {"L", "XXXXXXXX..\n" WELL "\n" WELL, "L9l1", 500 + 1800},
        {"I", WELL "\n" WELL "\n" WELL "\n" WELL, "I10r1", 800 + 2000},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Board board = blocks("ultra", CASES[i].piece, CASES[i].rows);
        assert_int_equal(board_play(&board, CASES[i].move), CASES[i].points);
        assert_total(&board, "attack", "10");
        assert_total(&board, "perfect_clears", "1");
    }
}

TEST(hold_brings_the_next_piece_and_later_the_held_one) {
    Board board = blocks("marathon", "T I O", "");
    board_play(&board, "hold-I1u1");
    assert_contains(position_text(&BLOCKS, &board.position).text, "queue: O\nhold: T\n");
    board_play(&board, "hold-T5u1");
    assert_contains(position_text(&BLOCKS, &board.position).text, "marathon\nhold: O\n");
}

TEST(hold_is_not_listed_when_it_would_bring_the_same_piece_or_none) {
    Board twin = board_read("game: blocks\nqueue: O I\nhold: O\nboard:");
    Board last = blocks("marathon", "O", "");
    assert_null(strstr(board_moves(&twin).text, "hold"));
    assert_null(strstr(board_moves(&last).text, "hold"));
}

TEST(the_game_ends_when_the_next_piece_cannot_enter) {
    Board narrow = stacked("marathon", "I O", "", "...X......", 19);
    Board wide = stacked("marathon", "I T", "", "...X......", 19);
    board_play(&narrow, "I1u20");
    board_play(&wide, "I1u20");
    assert_false(narrow.position.over);
    assert_true(wide.position.over);
}

static void deal_pieces(uint64_t seed, uint8_t *pieces, int count) {
    Position position = game_start(&BLOCKS, 0, 1);
    Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
    for (int i = 0; i < count; i++) {
        BLOCKS.rules->deal(&position, &dealer, NULL);
        pieces[i] = queue_pop(&position.queue);
    }
}

TEST(pieces_come_from_evenly_shuffled_bags_of_seven) {
    uint8_t pieces[PIECE_KINDS * 7000];
    deal_pieces(1, pieces, COUNT_OF(pieces));
    int counts[PIECE_KINDS][PIECE_KINDS] = {0};
    for (int bag = 0; bag < COUNT_OF(pieces); bag += PIECE_KINDS) {
        unsigned kinds = 0;
        for (int place = 0; place < PIECE_KINDS; place++) {
            kinds |= 1U << pieces[bag + place];
            counts[place][pieces[bag + place]]++;
        }
        assert_int_equal(count_bits(kinds), PIECE_KINDS);
    }
    for (int i = 0; i < PIECE_KINDS * PIECE_KINDS; i++) {
        assert_in_range(counts[i / PIECE_KINDS][i % PIECE_KINDS], 880, 1120);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_drop_whole),
        cmocka_unit_test(loaded_full_lines_clear_with_the_first_move),
        cmocka_unit_test(one_to_four_lines_score_and_attack),
        cmocka_unit_test(marathon_multiplies_by_the_level_before_the_clear),
        cmocka_unit_test(levels_begin_at_their_scores),
        cmocka_unit_test(sprint_and_ultra_stay_at_level_one),
        cmocka_unit_test(the_gravity_table_follows_its_formula_up_to_level_20),
        cmocka_unit_test(t_spins_score_and_attack),
        cmocka_unit_test(a_mini_double_scores_400_and_attacks_as_plain_lines),
        cmocka_unit_test(two_corners_make_no_spin),
        cmocka_unit_test(a_resting_place_is_listed_only_with_its_best_spin),
        cmocka_unit_test(marathon_names_a_spin_but_scores_only_its_lines),
        cmocka_unit_test(back_to_back_outlasts_a_move_that_clears_nothing),
        cmocka_unit_test(a_plain_clear_breaks_back_to_back),
        cmocka_unit_test(a_combo_adds_points_and_attack),
        cmocka_unit_test(a_perfect_clear_adds_its_points_and_attacks_10_in_all),
        cmocka_unit_test(hold_brings_the_next_piece_and_later_the_held_one),
        cmocka_unit_test(hold_is_not_listed_when_it_would_bring_the_same_piece_or_none),
        cmocka_unit_test(the_game_ends_when_the_next_piece_cannot_enter),
        cmocka_unit_test(pieces_come_from_evenly_shuffled_bags_of_seven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
