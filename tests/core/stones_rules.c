// The rules of Stones, by example.
#include "engine/play.h"
#include "games/stones/game.h"
#include "games/stones/rules/rules.h"
#include "support/positions.h"

enum {
    STANDARD_VARIANT = 0,
    CLASSIC_VARIANT = 2,
    COLOURS = 4,
    RUN_PAIRS = 128,
};

static Board stones(const char *mode, const char *queue, const char *rows) {
    return board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue, rows);
}

// `top` stands on `height` rows that each read `row`.
static Board stacked(const char *mode, const char *queue, const char *top, const char *row,
                     int height) {
    return board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n%s\n%s", mode, queue, top,
                      repeat_row(row, height).text);
}

TEST(an_open_board_has_22_placements_even_for_one_colour) {
    Board board = stones("standard", "RR", "");
    assert_string_equal(board_moves(&board).text,
                        "1u 1r 1d 2u 2r 2d 2l 3u 3r 3d 3l 4u 4r 4d 4l 5u 5r 5d 5l 6u 6d 6l");
}

TEST(a_move_names_the_pivots_column_and_the_childs_side) {
    static const char *const CASES[][2] = {
        {"3u", "..B.../..R..."},
        {"3r", "..RB.."},
        {"3d", "..R.../..B..."},
        {"3l", ".BR..."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Board board = stones("standard", "RB", "");
        board_play(&board, CASES[i][0]);
        assert_rows(&board, CASES[i][1]);
    }
}

TEST(an_unsupported_half_falls_on_alone) {
    Board board = stones("standard", "RB", "G.....\nY.....");
    board_play(&board, "1r");
    assert_rows(&board, "R...../G...../YB....");
}

TEST(links_of_three_stones_score_30_60_120) {
    Board board = stones("standard", "RB", ".G....\nRBG...\nRBG...");
    assert_int_equal(board_play(&board, "1u"), 30 + 60 + 120);
    assert_total(&board, "steps", "[3,3,3]");
    assert_total(&board, "best_chain", "3");
}

TEST(diagonal_stones_do_not_join) {
    Board board = stones("standard", "RY", ".R....\nRB....");
    assert_int_equal(board_play(&board, "3u"), 0);
}

TEST(groups_that_are_ready_together_are_one_link) {
    Board board = stones("standard", "RB", "RR..BB");
    assert_int_equal(board_play(&board, "3r"), 60);
    assert_total(&board, "steps", "[6]");
}

TEST(loaded_floaters_and_ready_groups_resolve_with_the_first_move) {
    Board board = stones("standard", "BY", "R.....\n......\n.RR...");
    assert_rows(&board, "R...../....../.RR...");
    assert_int_equal(board_play(&board, "6l"), 30);
    assert_rows(&board, "....YB");
}

TEST(a_stone_in_the_top_row_ends_the_game_before_anything_pops) {
    Board board = stacked("standard", "RR RR", "R.....", "X.....", 9);
    Board beside = board;
    assert_int_equal(board_play(&board, "1u"), 0);
    assert_true(board.position.over);
    assert_string_equal(board_moves(&board).text, "");
    board_play(&beside, "1r");
    assert_false(beside.position.over);
}

TEST(classic_ends_only_if_the_third_column_is_full_after_the_chain) {
    Board saved = stacked("classic", "RR", "..R...\n..R...", "..X...", 8);
    assert_int_equal(board_play(&saved, "3u"), 40);
    assert_false(saved.position.over);
    Board lost = stacked("classic", "RB RB", "", "X.X...", 10);
    board_play(&lost, "1u");
    assert_false(lost.position.over);
    board_play(&lost, "3u");
    assert_true(lost.position.over);
}

TEST(classic_needs_groups_of_four) {
    Board board = stones("classic", "RB RB", "RR....");
    assert_int_equal(board_play(&board, "3r"), 0);
    assert_int_equal(board_play(&board, "3u"), 40);
}

TEST(classic_adds_a_bonus_for_a_groups_size) {
    static const int MULTIPLIERS[] = {1, 2, 3, 4, 5, 6, 7, 10, 10};
    for (int i = 0; i < COUNT_OF(MULTIPLIERS); i++) {
        Board board = stacked("classic", "BG", "", "R.....", 4 + i);
        assert_int_equal(board_play(&board, "6u"), 10 * (4 + i) * MULTIPLIERS[i]);
    }
}

TEST(classic_adds_a_bonus_for_colours) {
    static const char *const ROWS[] = {"R.R...", "RB....", "RBG...", "RBGY..", "RBGYP."};
    static const int POINTS[] = {80, 80 * 3, 120 * 6, 160 * 12, 200 * 24};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Board board = stacked("classic", "RB", "", ROWS[i], 4);
        assert_int_equal(board_play(&board, "6u"), POINTS[i]);
    }
}

TEST(classic_power_rises_link_by_link) {
    // A staircase: the fourth stone of each column waits on top of the column to its left.
    Board board = stones("classic", "GP", "B.....\nRGYRB.\nRBGYRB\nRBGYRB\nRBGYRB");
    assert_int_equal(board_play(&board, "6u"), 40 * (1 + 8 + 16 + 32 + 64 + 96));
    assert_total(&board, "steps", "[4,4,4,4,4,4]");
}

TEST(nuisance_vanishes_beside_a_popping_stone_for_nothing) {
    Board board = stones("classic", "RR", "XX....\nXRR..X");
    assert_int_equal(board_play(&board, "4r"), 40);
    assert_rows(&board, "X.....");
    assert_total(&board, "steps", "[4]");
    assert_total(&board, "cleared", "4");
}

TEST(nuisance_never_connects) {
    Board board = stones("standard", "RB", "XXXXX.");
    assert_int_equal(board_play(&board, "6u"), 0);
    assert_rows(&board, ".....B/XXXXXR");
}

TEST(the_hidden_row_holds_stones_that_never_connect) {
    Board board = stacked("classic", "BG", "R.....\nR.....\nR.....\nR.....", "X.....", 9);
    assert_compared(&board, "6u", "chain", "0");
    assert_compared(&board, "6u", "height", "13");
}

TEST(a_stone_that_falls_out_of_the_hidden_row_connects) {
    Board board = board_read("game: stones\nmode: classic\nqueue: BB\nboard:\n%s%sXBB...",
                             repeat_row("R.....", 4).text, repeat_row("X.....", 8).text);
    assert_compared(&board, "4r", "steps", "[4,4]");
}

TEST(nuisance_in_the_hidden_row_outlasts_a_pop_beneath_it) {
    Board board = stacked("classic", "BG", "X.....\nRR....\nRR....", "XX....", 10);
    assert_compared(&board, "6u", "steps", "[4]");
    assert_compared(&board, "6u", "height", "10");
}

TEST(a_stone_above_the_hidden_row_vanishes) {
    Board board = stacked("classic", "RB", "X.....", "XX....", 11);
    board_play(&board, "1u");
    assert_int_equal(stones_at(&stones_state(&board.position)->board, 0, 12), STONE_RED);
    assert_int_equal(mask_count(stones_occupied(&stones_state(&board.position)->board)), 24);
}

TEST(a_column_of_twelve_walls_off_those_behind_it) {
    Board board = stacked("classic", "RB", "", "...X..", 12);
    assert_string_equal(board_moves(&board).text, "1u 1r 1d 2u 2r 2d 2l 3u 3d 3l");
}

TEST(a_column_of_eleven_is_a_step_over_one_of_twelve) {
    Board board = stacked("classic", "RB", "...X..", "X..X..", 11);
    assert_true(board_allows(&board, "6u"));
}

TEST(a_wedged_pair_climbs_by_flipping) {
    Board board = stacked("classic", "RB", "", ".X.X..", 12);
    assert_true(board_allows(&board, "1u"));
    assert_true(board_allows(&board, "6d"));
}

TEST(nothing_passes_a_column_of_thirteen) {
    Board board = stacked("classic", "RB", "", ".X.X..", 13);
    assert_string_equal(board_moves(&board).text, "3u 3d");
}

static void deal_pairs(int variant, uint64_t seed, uint8_t *pairs, int count) {
    Position position = game_start(&STONES, variant, 1);
    Dealer dealer = {.random = random_new(seed, STREAM_DEAL)};
    for (int i = 0; i < count; i++) {
        STONES.rules->deal(&position, &dealer, NULL);
        pairs[i] = queue_pop(&position.queue);
    }
}

TEST(standard_draws_each_stone_alone_and_evenly) {
    uint8_t pairs[COLOURS * COLOURS * 1000];
    deal_pairs(STANDARD_VARIANT, 1, pairs, COUNT_OF(pairs));
    int counts[UINT8_MAX + 1] = {0};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        counts[pairs[i]]++;
    }
    for (Stone pivot = STONE_RED; pivot <= STONE_YELLOW; pivot++) {
        for (Stone child = STONE_RED; child <= STONE_YELLOW; child++) {
            assert_in_range(counts[pair_of(pivot, child)], 880, 1120);
        }
    }
}

static void check_classic_run(const uint8_t *pairs) {
    int counts[STONE_NUISANCE] = {0};
    unsigned opening = 0;
    for (int i = 0; i < RUN_PAIRS; i++) {
        counts[pivot_colour(pairs[i])]++;
        counts[child_colour(pairs[i])]++;
        opening |= i < 2 ? 1U << pivot_colour(pairs[i]) | 1U << child_colour(pairs[i]) : 0;
    }
    for (Stone colour = STONE_RED; colour <= STONE_YELLOW; colour++) {
        assert_int_equal(counts[colour], 2 * RUN_PAIRS / COLOURS);
    }
    assert_in_range(count_bits(opening), 1, 3);
}

TEST(classic_deals_even_runs_that_open_with_three_colours_at_most) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint8_t pairs[2 * RUN_PAIRS];
        deal_pairs(CLASSIC_VARIANT, seed, pairs, COUNT_OF(pairs));
        check_classic_run(pairs);
        check_classic_run(pairs + RUN_PAIRS);
    }
}

TEST(classic_and_versus_preview_two_pairs_and_the_other_modes_one) {
    for (int variant = 0; variant < STONES.variant_count; variant++) {
        Position start = game_start(&STONES, variant, 1);
        Play play;
        play_init(&play, &STONES, &start, 1, (PracticeOptions){0});
        bool is_classic = variant == CLASSIC_VARIANT || STONES.variants[variant].is_versus;
        assert_int_equal(play.position.queue.length, is_classic ? 3 : 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_board_has_22_placements_even_for_one_colour),
        cmocka_unit_test(a_move_names_the_pivots_column_and_the_childs_side),
        cmocka_unit_test(an_unsupported_half_falls_on_alone),
        cmocka_unit_test(links_of_three_stones_score_30_60_120),
        cmocka_unit_test(diagonal_stones_do_not_join),
        cmocka_unit_test(groups_that_are_ready_together_are_one_link),
        cmocka_unit_test(loaded_floaters_and_ready_groups_resolve_with_the_first_move),
        cmocka_unit_test(a_stone_in_the_top_row_ends_the_game_before_anything_pops),
        cmocka_unit_test(classic_ends_only_if_the_third_column_is_full_after_the_chain),
        cmocka_unit_test(classic_needs_groups_of_four),
        cmocka_unit_test(classic_adds_a_bonus_for_a_groups_size),
        cmocka_unit_test(classic_adds_a_bonus_for_colours),
        cmocka_unit_test(classic_power_rises_link_by_link),
        cmocka_unit_test(nuisance_vanishes_beside_a_popping_stone_for_nothing),
        cmocka_unit_test(nuisance_never_connects),
        cmocka_unit_test(the_hidden_row_holds_stones_that_never_connect),
        cmocka_unit_test(a_stone_that_falls_out_of_the_hidden_row_connects),
        cmocka_unit_test(nuisance_in_the_hidden_row_outlasts_a_pop_beneath_it),
        cmocka_unit_test(a_stone_above_the_hidden_row_vanishes),
        cmocka_unit_test(a_column_of_twelve_walls_off_those_behind_it),
        cmocka_unit_test(a_column_of_eleven_is_a_step_over_one_of_twelve),
        cmocka_unit_test(a_wedged_pair_climbs_by_flipping),
        cmocka_unit_test(nothing_passes_a_column_of_thirteen),
        cmocka_unit_test(standard_draws_each_stone_alone_and_evenly),
        cmocka_unit_test(classic_deals_even_runs_that_open_with_three_colours_at_most),
        cmocka_unit_test(classic_and_versus_preview_two_pairs_and_the_other_modes_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
