// Boards that are pasted with no link and no "game:" line: 2048's, and rows of Blocks.
#include "support/pastes.h"

#define TILES "2 . . 4\n. 8 . .\n. . . .\n16 . 32 2048"
#define ZEROS "0 0 0 0\n"
#define COLUMNS                                                                                    \
    "[[{\"position\":{\"x\":0,\"y\":0},\"value\":2},null,null,{\"value\":16}],"                    \
    "[null,{\"value\": 8},null,null],[null,null,null,{\"value\":32}],"                             \
    "[{\"value\":4},null,null,{\"value\":2048}]]"

static void assert_tiles(const char *text, const char *rows, const char *note) {
    Notebook notebook = notebook_pasted(text);
    Board wanted = board_read("game: cube\nsize: 4x4x1\nboard:\n%s", rows);
    assert_int_equal(notebook.page_count, 1);
    assert_string_equal(position_text(notebook.game, &notebook.pages[0].position).text,
                        position_text(wanted.game, &wanted.position).text);
    assert_only_note(&notebook.notes, note);
    notebook_free(&notebook);
}

TEST(a_2048_board_is_read_from_the_top_left_however_it_is_laid_out) {
    static const char *const TEXTS[] = {
        TILES,
        "2 0 0 4\n0 8 0 0\n0 0 0 0\n16 0 32 2048",
        "2 x X 4\n_ 8 * .\n- - - -\n16 0 32 2048",
        ("I am stuck\nScore: 20400\n7\n" TILES "\nwhat now?"),
        "> 2 0 0 4\n> 0 8 0 0\n> 0 0 0 0\n> 16 0 32 2048",
        "2 0 0 4 / 0 8 0 0 / 0 0 0 0 / 16 0 32 2048",
        "[[2, 0, 0, 4],\n [0, 8, 0, 0],\n [0, 0, 0, 0],\n [16, 0, 32, 2048]]",
        "board = [2, 0, 0, 4, 0, 8, 0, 0, 0, 0, 0, 0, 16, 0, 32, 2048]",
        "board: [2, 0, 0, 4, 0, 8, 0, 0,\n0, 0, 0, 0, 16, 0, 32, 2048]",
        "grid = [2, 0, 0, 4, 0, 8, 0, 0, 0, 0, 0, 0, 16, 0, 32, 2048]",
        ("the cells of my grid\n" TILES),
        "2,,,4\n,8,,\n,,,\n16,,32,2048",
        "[2][ ][ ][4]\n[ ][8][ ][ ]\n[ ][ ][ ][ ]\n[16][ ][32][2048]",
        "+--+--+--+--+\n|2| | |4|\n| |8| | |\n|--|--|--|--|\n| | | | |\n|16| |32|2048|\n+ + + + +",
        "┌─┬─┬─┬─┐\n│2│ │ │4│\n┃ ┃8┃ ┃ ┃\n╠═╬═╬═╬═╣\n║ ║ ║ ║ ║\n│16│ │32│2048│\n→ or ↓",
        "| 2 0 | 0 4 | | |\n0 8 0 0\n0 0 0 0\n16 0 32 2048",
        ("2|0|0|4|mine\n" TILES),
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_tiles(TEXTS[i], TILES, NULL);
    }
}

TEST(a_hexadecimal_digit_is_a_power_of_two) {
    static const char *const TEXTS[] = {
        "100203000000405b",
        "0x100203000000405B",
        "uint64_t board = 0x100203000000405bULL;",
        "incomprehensibly, 100203000000405b loses",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_tiles(TEXTS[i], TILES, NULL);
    }
}

TEST(digits_that_could_all_be_tiles_come_with_a_warning) {
    assert_tiles("2000040000800000", "4 . . .\n. 16 . .\n. . 256 .\n. . . .", "2 is the tile 4");
}

TEST(the_original_games_state_is_read_by_columns) {
    assert_tiles("{\"grid\":{\"size\":4,\"cells\":" COLUMNS "},\"score\":0}", TILES, NULL);
    assert_tiles("{\"grid\":{\"cells\":" COLUMNS "},\"score\":0", TILES, NULL);
    assert_tiles("{\"score\":36,\"grid\":{\"cells\":" COLUMNS "}}", TILES, "score is left out");
}

TEST(a_2048_board_of_the_wrong_shape_is_refused) {
    static const char *const CASES[][2] = {
        {"2 0 0 4\n0 8 0\n" ZEROS ZEROS, "row 2 of the 2048 board has 3 cells"},
        {ZEROS ZEROS ZEROS "2 0 0 4 0", "row 4 of the 2048 board has 5 cells"},
        {"2 0 0 4\n" ZEROS ZEROS, "16 cells, and this has 12"},
        {TILES "\n" ZEROS, "16 cells, and this has 20"},
        {"2 0 0 0 0 0 0 0 0 0 0 0 0 0 4", "16 cells, and this has 15"},
        {"2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4", "16 cells, and this has 18"},
        {"{\"grid\":{\"cells\":[[null,null],[null,{\"value\":2}]]}}", "16 cells, and this has 4"},
        {"2 0 0 6\n" ZEROS ZEROS ZEROS, "\"6\" is not a power of two"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_paste_is_refused(CASES[i][0], CASES[i][1]);
    }
}

TEST(rows_of_blocks_are_read_from_among_words) {
    Notebook notebook =
        notebook_pasted("It is so stiff, lots to fix\n> T_________\n> XX___XXXXX\nok?");
    assert_string_equal(notebook.game->name, "blocks");
    assert_string_equal(notebook_page_rows(&notebook, 0).text, "T........./XX...XXXXX");
    assert_string_equal(notebook_page_pieces(&notebook, 0).text, "");
    notebook_free(&notebook);
}

TEST(a_damaged_row_of_blocks_is_refused_and_not_skipped) {
    assert_paste_is_refused("XX___XXXX\nXX___XXXXX", "needs 10 cells and has 9");
    assert_paste_is_refused("XX___XXXXX\nXX_Q_XXXXX", "\"Q\"");
}

TEST(what_only_resembles_a_board_is_not_one) {
    static const char *const TEXTS[] = {
        "2 4\n8 16",
        ". . . .\n. . . .\n. . . .\n. . . .",
        "100203000000405",
        "__________",
        "TIOLJSZTIO",
        "XX___XXXX",
        ("tsubu save 1\n" TILES),
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_false(link_is_recognised(TEXTS[i], strlen(TEXTS[i])));
    }
}

TEST(a_text_too_long_for_a_position_is_not_searched_for_a_board) {
    Text text = {0};
    text_printf(&text, "%-*s", 64 * 1024, TILES);
    assert_true(link_is_recognised(text.data, text.length));
    text_add_char(&text, ' ');
    assert_false(link_is_recognised(text.data, text.length));
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_2048_board_is_read_from_the_top_left_however_it_is_laid_out),
        cmocka_unit_test(a_hexadecimal_digit_is_a_power_of_two),
        cmocka_unit_test(digits_that_could_all_be_tiles_come_with_a_warning),
        cmocka_unit_test(the_original_games_state_is_read_by_columns),
        cmocka_unit_test(a_2048_board_of_the_wrong_shape_is_refused),
        cmocka_unit_test(rows_of_blocks_are_read_from_among_words),
        cmocka_unit_test(a_damaged_row_of_blocks_is_refused_and_not_skipped),
        cmocka_unit_test(what_only_resembles_a_board_is_not_one),
        cmocka_unit_test(a_text_too_long_for_a_position_is_not_searched_for_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
