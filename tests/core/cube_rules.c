// The rules of the cube, by example.
#include "engine/play.h"
#include "games/cube/game.h"
#include "games/cube/rules/rules.h"
#include "support/plain.h"
#include "support/positions.h"

#include <stdio.h>

enum {
    DEALS = 6000,
};

// The table of modes, as the rules give it.
static const struct {
    const char *size;
    const char *mode;
    int new_tiles;
    bool even;
    int glitch_every;
    int glitch_life;
    int goal;
} MODES[] = {
    {"3x3x3", "classic", 2, false, 0, 0, 2048}, {"3x3x3", "hard", 2, false, 15, 20, 2048},
    {"3x3x3", "party", 3, false, 20, 10, 1024}, {"4x4x4", "classic", 4, true, 0, 0, 8192},
    {"4x4x4", "hard", 4, false, 10, 100, 4096}, {"4x4x4", "party", 6, true, 10, 10, 4096},
    {"4x4x1", "classic", 1, false, 0, 0, 2048},
};

// A board whose first row, at the top of the back layer, is `row`. The rest read `other`.
static Board cube(const char *size, const char *mode, const char *row, const char *other) {
    int rows = (size[2] - '0') * (size[4] - '0');
    return board_read("game: cube\nsize: %s\nmode: %s\nboard:\n%s\n%s", size, mode, row,
                      repeat_row(other, rows - 1).text);
}

static Board line_of(const char *size, const char *mode, const char *row) {
    return cube(size, mode, row, size[0] == '3' ? ". . ." : ". . . .");
}

static Printed first_row(const Board *board) {
    Printed rows = position_rows(&CUBE, &board->position);
    rows.text[strcspn(rows.text, "/")] = '\0';
    return rows;
}

TEST(lines_merge_from_the_wall_and_only_once) {
    static const struct {
        const char *size;
        const char *before;
        const char *move;
        const char *after;
        int64_t points;
    } CASES[] = {
        {"3x3x3", "4 4 4", "x-", "8 4 .", 8},
        {"3x3x3", "4 4 4", "x+", ". 4 8", 8},
        {"3x3x3", "2 2 4", "x+", ". 4 4", 4},
        {"3x3x3", "2 . 2", "x-", "4 . .", 4},
        {"4x4x4", "2 2 2 2", "x-", "4 4 . .", 8},
        {"4x4x1", "8 4 2 2", "x-", "8 4 4 .", 4},
        {"4x4x1", ". 2 G 2", "x-", "2 G 2 .", 0},
        {"3x3x3", "G . G", "x+", ". G G", 0},
        {"3x3x3", "G5 G5 .", "x+", ". G4 G4", 0},
        {"3x3x3", "549755813888 549755813888 .", "x-", "1099511627776 . .", 1099511627776},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Board board = line_of(CASES[i].size, "classic", CASES[i].before);
        assert_int_equal(board_play(&board, CASES[i].move), CASES[i].points);
        assert_string_equal(first_row(&board).text, CASES[i].after);
    }
}

TEST(a_move_that_changes_nothing_is_no_move) {
    Board solid = line_of("3x3x3", "classic", "G3 . .");
    Board flat = line_of("4x4x1", "classic", "2 . . .");
    assert_string_equal(board_moves(&solid).text, "x+ y- z+");
    assert_string_equal(board_moves(&flat).text, "x+ y-");
}

TEST(the_game_ends_when_there_is_no_move) {
    assert_true(cube("3x3x3", "hard", "2 4 G1", "G G G").position.over);
    assert_false(cube("3x3x3", "hard", "2 2 G1", "G G G").position.over);
}

TEST(a_glitch_counts_down_and_expires_after_the_slide) {
    Board board = line_of("3x3x3", "hard", "2 G2 .");
    board_play(&board, "x+");
    assert_string_equal(first_row(&board).text, ". 2 G1");
    board_play(&board, "x-");
    assert_string_equal(first_row(&board).text, "2 . .");
    board = line_of("3x3x3", "hard", "2 G1 .");
    board_play(&board, "x+");
    assert_string_equal(first_row(&board).text, ". 2 .");
}

TEST(the_goal_wins_and_play_goes_on) {
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        char row[32];
        int half = MODES[i].goal / 2;
        snprintf(row, sizeof row, "%d %d .%s", half, half, MODES[i].size[0] == '4' ? " ." : "");
        Board board = line_of(MODES[i].size, MODES[i].mode, row);
        assert_false(board.position.won);
        board_play(&board, "x- x+");
        assert_true(board.position.won);
        assert_false(board.position.over);
    }
}

TEST(corner_kept_follows_the_corners_that_held_the_largest_tile) {
    Board held = line_of("3x3x3", "classic", "8 8 .");
    assert_compared(&held, "x-", "corner_kept", "true");
    assert_compared(&held, "x+", "corner_kept", "false");
    assert_compared(&held, "y+", "corner_kept", "true");
    Board loose = line_of("3x3x3", "classic", "2 8 .");
    assert_compared(&loose, "x+", "corner_kept", "null");
}

static int count_cells(const Position *position, int64_t low, int64_t high) {
    Plain plain = plain_of(&CUBE, position);
    int count = 0;
    for (int i = 0; i < PLAIN_CELLS; i++) {
        count += plain.cells[i] >= low && plain.cells[i] <= high;
    }
    return count;
}

static int count_tiles(const Position *position) {
    return count_cells(position, 1, INT64_MAX);
}

static Position bare_board(int mode) {
    const char *size = MODES[mode].size;
    return line_of(size, MODES[mode].mode, size[0] == '3' ? ". . ." : ". . . .").position;
}

// What is dealt onto a bare board after move number `moves`.
static Position dealt_after(int mode, int moves, Dealer *dealer) {
    Position position = bare_board(mode);
    position.moves = moves;
    CUBE.rules->deal(&position, dealer, NULL);
    return position;
}

TEST(each_mode_deals_its_tiles_and_glitches) {
    assert_int_equal(COUNT_OF(MODES), CUBE.variant_count);
    Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        for (int moves = 0; moves <= 60; moves++) {
            Position position = dealt_after(i, moves, &dealer);
            int every = MODES[i].glitch_every;
            int due = moves > 0 && every > 0 && moves % every == 0;
            int64_t glitch = LASTING_GLITCH - MODES[i].glitch_life;
            assert_int_equal(count_cells(&position, INT64_MIN, LASTING_GLITCH), due);
            assert_int_equal(count_cells(&position, glitch, glitch), due);
            assert_int_equal(count_tiles(&position),
                             max_int(MODES[i].new_tiles, moves == 0 ? 2 : 0));
        }
    }
}

static void assert_share(int count, int total, int percent) {
    assert_in_range(1000 * count / total, max_int(10 * percent - 15, 0), 10 * percent + 15);
}

TEST(new_tiles_have_each_modes_odds_and_fall_anywhere) {
    static const int USUAL_PERCENT[] = {0, 90, 10, 0, 0};
    Dealer dealer = {.random = random_new(1, STREAM_DEAL)};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        int by_power[UINT8_MAX + 1] = {0};
        int by_cell[CUBE_CELLS] = {0};
        Position bare = bare_board(i);
        bare.moves = 1;
        for (int deal = 0; deal < DEALS; deal++) {
            Position position = bare;
            CUBE.rules->deal(&position, &dealer, NULL);
            for (int cell = 0; cell < CUBE_CELLS; cell++) {
                by_power[cube_board(&position)->cells[cell]]++;
                by_cell[cell] += cube_board(&position)->cells[cell] != 0;
            }
        }
        int tiles = DEALS * MODES[i].new_tiles;
        for (int power = 1; power <= 4; power++) {
            assert_share(by_power[power], tiles, MODES[i].even ? 25 : USUAL_PERCENT[power]);
        }
        CubeCells cells = cube_empty_cells(&bare);
        int usual = tiles / count_bits(cells);
        for (; cells != 0; cells &= cells - 1) {
            assert_in_range(by_cell[lowest_bit(cells)], usual * 3 / 4, usual * 5 / 4);
        }
    }
}

// Plays x- as the move after which a glitch is due.
static Position after_glitch_turn(const char *row) {
    Board board = cube("3x3x3", "hard", row, "G G G");
    Play play;
    play_init(&play, &CUBE, &board.position, 1, (PracticeOptions){0});
    play.position.moves = 14;
    play_move(&play, board_find_move(&board, "x-"));
    return play.position;
}

TEST(old_glitches_expire_then_a_new_one_comes_and_then_the_tiles_that_fit) {
    const int64_t fresh = LASTING_GLITCH - 20;
    Position one_free = after_glitch_turn("64 64 G");
    assert_int_equal(count_cells(&one_free, fresh, fresh), 1);
    assert_int_equal(count_tiles(&one_free), 1);
    assert_true(one_free.over);
    Position two_free = after_glitch_turn("64 64 G1");
    assert_int_equal(count_cells(&two_free, fresh, fresh), 1);
    assert_int_equal(count_tiles(&two_free), 2);
}

TEST(a_loaded_board_gets_no_opening_tiles) {
    Board board = line_of("3x3x3", "party", "2 . .");
    Play play;
    play_init(&play, &CUBE, &board.position, 1, (PracticeOptions){0});
    assert_int_equal(count_tiles(&play.position), 1);
}

TEST(the_report_tells_where_each_tile_came_from) {
    Board board = line_of("4x4x1", "classic", "4 2 2 .");
    board_play(&board, "x+");
    const CubeTrail *trail = &cube_report(&board.report)->trail;
    assert_int_equal(trail->origins.cells[cube_cell(3, 3, 0)] - 1, cube_cell(2, 3, 0));
    assert_int_equal(trail->partners.cells[cube_cell(3, 3, 0)] - 1, cube_cell(1, 3, 0));
    assert_int_equal(trail->origins.cells[cube_cell(2, 3, 0)] - 1, cube_cell(0, 3, 0));
    assert_int_equal(trail->partners.cells[cube_cell(2, 3, 0)], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_merge_from_the_wall_and_only_once),
        cmocka_unit_test(a_move_that_changes_nothing_is_no_move),
        cmocka_unit_test(the_game_ends_when_there_is_no_move),
        cmocka_unit_test(a_glitch_counts_down_and_expires_after_the_slide),
        cmocka_unit_test(the_goal_wins_and_play_goes_on),
        cmocka_unit_test(corner_kept_follows_the_corners_that_held_the_largest_tile),
        cmocka_unit_test(each_mode_deals_its_tiles_and_glitches),
        cmocka_unit_test(new_tiles_have_each_modes_odds_and_fall_anywhere),
        cmocka_unit_test(old_glitches_expire_then_a_new_one_comes_and_then_the_tiles_that_fit),
        cmocka_unit_test(a_loaded_board_gets_no_opening_tiles),
        cmocka_unit_test(the_report_tells_where_each_tile_came_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
