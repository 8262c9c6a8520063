// The records and puzzles of the chain simulators. Each link is spelt by hand from its format.
#include "games/stones/notation/record.h"
#include "support/pastes.h"

#define PON2 "https://24ik.github.io/pon2/stable/studio/?mode=0&"
#define PUYOP "https://www.puyop.com/s/"
#define ISHIKAWA "https://ishikawapuyo.net/simu/pn.html?"
#define CLASSIC "game: stones\nmode: classic\n"
// A red stone in the corner, and the pairs RG and BY.
#define PON2_PUZZLE PON2 "field=0_r.....&steps=rgby&goal="
#define ISHIKAWA_PUZZLE ISHIKAWA "800_c1E1__"

static void assert_written_as(Notebook *notebook, const char *wanted, const char *note) {
    Notes notes;
    Text link = notebook_as_link(notebook, &notes);
    assert_string_equal(link.data, wanted);
    assert_only_note(&notes, note);
    text_free(&link);
    notebook_free(notebook);
}

static Notebook puzzle_with(const char *goal) {
    Text text = {0};
    text_printf(&text, CLASSIC "goal: %s\nmoves: 2\nqueue: RG BY PP\nboard:\nR.....", goal);
    return notebook_pasted(printed_from(&text).text);
}

static void assert_goal(const char *link, const char *goal) {
    Notebook notebook = notebook_pasted(link);
    Text read = {0};
    Text wanted = {0};
    goal_write(notebook.game, &notebook.goal, &read);
    text_printf(&wanted, "goal: %s\nmoves: 2\n", goal);
    assert_string_equal(printed_from(&read).text, printed_from(&wanted).text);
    assert_only_note(&notebook.notes, NULL);
    notebook_free(&notebook);
}

static void add_page(Notebook *notebook, const char *rest) {
    Board board = board_read(CLASSIC "%s", rest);
    Error error;
    assert_non_null(notebook_add_page(notebook, &board.position, &error));
}

TEST(a_record_gives_a_page_for_each_placed_pair) {
    // The link, its moves, and the last page's rows and queue.
    static const char *const CASES[][4] = {
        {PON2 "field=0_rg.o.p", "-", "RG.X.P", ""},
        {PON2 "steps=rg1Nby", "1u -", "G...../R.....", "BY"},
        {PON2 "field=0_&steps=rg6S", "6d -", ".....R/.....G", ""},
        {PON2 "steps=rg12by43", "1r 4l -", "RGYB..", ""},
        {PON2 "steps=rg12o1_0_0_0_0_2oby", "1r -", "X....X/RG...X", "BY"},
        {PON2 "steps=o0_1_0_0_0_0o", "- -", ".X....", ""},
        {PUYOP "_1a5U1Ud0", "1r -", "X...../X...../RGX...", "BY"},
        {ISHIKAWA "~1..23_c1", "-", "R...../....../GB....", "RG"},
        {"puyonexus.com/chainsim/?\?(6,12)400007", "-", "R....G", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Notebook notebook = notebook_pasted(CASES[i][0]);
        int last = notebook.page_count - 1;
        assert_string_equal(notebook_move_names(&notebook).text, CASES[i][1]);
        assert_string_equal(notebook_page_rows(&notebook, last).text, CASES[i][2]);
        assert_string_equal(notebook_page_pieces(&notebook, last).text, CASES[i][3]);
        assert_only_note(&notebook.notes, NULL);
        notebook_free(&notebook);
    }
}

TEST(nuisance_that_finds_no_room_is_lost) {
    // 256 would be none at all in a byte.
    Notebook notebook = notebook_pasted(PON2 "steps=o256_0_0_0_0_0o");
    Board full = board_read(CLASSIC "board:\n%s", repeat_row("X.....", 13).text);
    assert_rows(&full, notebook_page_rows(&notebook, 1).text);
    notebook_free(&notebook);
}

TEST(a_place_that_no_pair_can_take_leaves_it_unplaced) {
    static const char *const LINKS[] = {PON2 "steps=rg13", PON2 "steps=rg33", PON2 "steps=rg1"};
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        Notebook notebook = notebook_pasted(LINKS[i]);
        assert_string_equal(notebook_move_names(&notebook).text, "-");
        assert_string_equal(notebook_page_pieces(&notebook, 0).text, "RG");
        assert_only_note(&notebook.notes, "entry 1 of the link is placed outside the field");
        notebook_free(&notebook);
    }
}

TEST(what_stones_cannot_play_is_refused_by_name) {
    static const char *const CASES[][2] = {
        {PON2 "goal=_0", "no field in it"},
        {PON2 "field=1_r.....&steps=rg", "turns or is under water"},
        {PON2 "steps=rgR", "turns or is under water"},
        {PON2 "steps=Crg", "turns or is under water"},
        {PON2 "field=t-r", "older Pon2"},
        {PON2 "field=0_h....r", "hard blocks"},
        {PON2 "steps=h1_0_0_0_0_0h", "hard blocks"},
        {PON2 "steps=rgzb", "entry 2 of the link's queue, \"zb\", is neither"},
        {PON2 "steps=rgb", "entry 2 of the link's queue, \"b\", is neither"},
        {PON2 "steps=o1_2o", "entry 1 of the link's queue, \"1_2\", is neither"},
        {PON2 "steps=o1_0_0_0_0_0_4o",
         "entry 1 of the link's queue, \"1_0_0_0_0_0_4\", is neither"},
        {PON2 "steps=rgo1_0_0_0_0_0o", "entry 2 of the link is a nuisance drop"},
        {PON2 "steps=o1_0_0_0_0_0org&goal=_0", "entry 1 of the link is a nuisance drop"},
        {ISHIKAWA "~19", "hard blocks"},
        {"puyonexus.com/chainsim/?\?(8,12)4", "not 6 by 12"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_paste_is_refused(CASES[i][0], CASES[i][1]);
    }
}

TEST(only_the_first_of_several_links_is_read) {
    static const char *const TEXTS[] = {
        PUYOP "800 " PON2 "field=0_g",
        PON2 "field=0_r.....&mode=0 http://puyop.com/s/2",
        ISHIKAWA "800, puyop.com/s/2",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Notebook notebook = notebook_pasted(TEXTS[i]);
        assert_string_equal(notebook_page_rows(&notebook, 0).text, "R.....");
        assert_only_note(&notebook.notes, "only the first is read");
        notebook_free(&notebook);
    }
}

TEST(a_goal_goes_to_ishikawapuyo_or_else_to_pon2_and_comes_back) {
    static const char *const CASES[][2] = {
        {"chain 3", ISHIKAWA_PUZZLE "v03"},
        {"chain exactly 61", ISHIKAWA_PUZZLE "u0Z"},
        {"clear all", ISHIKAWA_PUZZLE "200"},
        {"group 5 green", ISHIKAWA_PUZZLE "R25"},
        {"stones in all exactly 10 nuisance", ISHIKAWA_PUZZLE "c6a"},
        {"chain 2, clear all blue, together", ISHIKAWA_PUZZLE "x32"},
        {"chain 62", PON2_PUZZLE "0_0_62_1_"},
        {"group exactly 5 green, clear all red, together", PON2_PUZZLE "4_4_5_0_3"},
        {"stones in all 8, clear all, together", PON2_PUZZLE "6_0_8_1_0"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Notebook notebook = puzzle_with(CASES[i][0]);
        assert_written_as(&notebook, CASES[i][1], NULL);
        assert_goal(CASES[i][1], CASES[i][0]);
    }
}

TEST(a_condition_that_asks_for_nothing_is_dropped) {
    assert_goal(PON2_PUZZLE "0_0_0_1_3", "clear all red");
    assert_goal(PON2_PUZZLE "_3", "clear all red");
}

TEST(a_goal_that_no_link_holds_is_left_out_with_a_note) {
    static const char *const GOALS[] = {
        "attack 4",
        "chain 2, group 5, together",
        "chain 2, clear all", // a link would ask one move for both
        "stones in all 10000",
    };
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        Notebook notebook = puzzle_with(GOALS[i]);
        assert_written_as(&notebook, PUYOP "800_10d0", "cannot hold this goal");
    }
    Notebook played = puzzle_with("chain 2");
    notebook_play_named(&played, "3u");
    assert_written_as(&played, PUYOP "800_1od0", "cannot hold this goal");
}

TEST(an_unknown_goal_is_left_out_with_a_note) {
    static const char *const LINKS[] = {
        PON2_PUZZLE "7_0_1_1_", PON2_PUZZLE "0_8_1_1_",    PON2_PUZZLE "0_0_10000_1_",
        PON2_PUZZLE "0_0_1_2_", PON2_PUZZLE "0_0_1_1_0_0", PON2_PUZZLE "0_0_0_0_",
        ISHIKAWA_PUZZLE "x0+",  ISHIKAWA_PUZZLE "v92",
    };
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        Notebook notebook = notebook_pasted(LINKS[i]);
        assert_int_equal(notebook.goal.count, 0);
        assert_string_equal(notebook_page_pieces(&notebook, 0).text, "RG BY");
        assert_only_note(&notebook.notes, "is not one that is known");
        notebook_free(&notebook);
    }
}

TEST(moves_and_nuisance_are_written_as_a_puyop_record) {
    Notebook notebook = notebook_pasted(PON2 "steps=rg12o2_0_1_0_0_0oby6Npp");
    assert_written_as(&notebook, PUYOP "_1a5U1UdMo0", NULL);

    notebook = notebook_pasted(CLASSIC "board:\nR.....");
    add_page(&notebook, "queue: RG\nboard:\nRX....");
    assert_written_as(&notebook, PUYOP "800_2U10", NULL);
}

TEST(a_record_ends_at_an_edit_and_holds_no_comments) {
    Notebook notebook = notebook_pasted(CLASSIC "queue: RG BY\nboard:");
    notebook_play_named(&notebook, "1u");
    add_page(&notebook, "board:\nPPP...");
    assert_written_as(&notebook, PUYOP "_18d0", "the link ends at page 2");

    notebook = notebook_pasted(CLASSIC "queue: RG\nboard:");
    Error error;
    assert_true(notebook_set_comment(&notebook, span_of("left"), &error));
    assert_written_as(&notebook, PUYOP "_10", "cannot hold comments");
}

// Red pairs in the first column, where every second one pops all four.
static Text record_of_reds(int pairs) {
    Text link = {0};
    text_add(&link, PUYOP "_");
    for (int i = 0; i < pairs; i++) {
        text_add(&link, "08");
    }
    return link;
}

TEST(a_record_may_be_longer_than_a_queue_up_to_its_own_limit) {
    Text link = record_of_reds(MAX_RECORD_STEPS);
    Notebook notebook = notebook_pasted(link.data);
    assert_int_equal(notebook.page_count, MAX_RECORD_STEPS + 1);
    assert_int_equal(notebook.pages[0].position.queue.length, QUEUE_CAPACITY);
    assert_int_equal(notebook_longest_run(&notebook).move_count, MAX_RECORD_STEPS);
    text_add(&link, "08");
    assert_paste_is_refused(link.data, "longer than 2048 pairs");
    text_free(&link);

    // Room is kept for the last page's queue, so what is written can be read.
    Notes notes;
    link = notebook_as_link(&notebook, &notes);
    assert_contains(notes.list[0].message, "the link ends at page");
    assert_contains(notes.list[1].message, "chat may take only 2000");
    Notebook again = notebook_pasted(link.data);
    assert_in_range(again.page_count, MAX_RECORD_STEPS - QUEUE_CAPACITY, MAX_RECORD_STEPS);
    text_free(&link);
    notebook_free(&again);
    notebook_free(&notebook);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_gives_a_page_for_each_placed_pair),
        cmocka_unit_test(nuisance_that_finds_no_room_is_lost),
        cmocka_unit_test(a_place_that_no_pair_can_take_leaves_it_unplaced),
        cmocka_unit_test(what_stones_cannot_play_is_refused_by_name),
        cmocka_unit_test(only_the_first_of_several_links_is_read),
        cmocka_unit_test(a_goal_goes_to_ishikawapuyo_or_else_to_pon2_and_comes_back),
        cmocka_unit_test(a_condition_that_asks_for_nothing_is_dropped),
        cmocka_unit_test(a_goal_that_no_link_holds_is_left_out_with_a_note),
        cmocka_unit_test(an_unknown_goal_is_left_out_with_a_note),
        cmocka_unit_test(moves_and_nuisance_are_written_as_a_puyop_record),
        cmocka_unit_test(a_record_ends_at_an_edit_and_holds_no_comments),
        cmocka_unit_test(a_record_may_be_longer_than_a_queue_up_to_its_own_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
