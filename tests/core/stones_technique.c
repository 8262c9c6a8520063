// The coach of Stones names a form on the move that makes it, and on no other.
#include "analysis/coach.h"
#include "games/stones/game.h"
#include "support/positions.h"

static Reason technique_of(const char *mode, const char *queue, const char *rows,
                           const char *move) {
    Board board = board_read("game: stones\nmode: %s\nqueue: %s\nboard:\n%s", mode, queue, rows);
    return STONES_AI.find_technique(&board.position,
                                    &(Plan){0, 1, {board_find_move(&board, move)}});
}

static void assert_named(Reason reason, const char *code, int number) {
    assert_non_null(reason.code);
    assert_string_equal(reason.code, code);
    assert_int_equal(reason.numbers[0], number);
}

TEST(stairs_are_named_in_either_direction_once_they_have_three_links) {
    assert_named(technique_of("standard", "BG", ".RBG..\n.RBG..", "2r"), "technique_stairs", 3);
    assert_named(technique_of("classic", "GB", repeat_row("..GBR.", 3).text, "4r"),
                 "technique_stairs", 3);
    assert_null(technique_of("standard", "BY", ".RB...\n.RB...", "2r").code);
    assert_null(technique_of("standard", "YY", ".BG...\n.RBG..\n.RBG..", "6u").code);
}

TEST(a_sandwich_is_named_when_its_top_goes_on) {
    static const char OPEN[] = "R.....\nR.....\nB.....\nBY....";
    assert_named(technique_of("standard", "BG", OPEN, "1r"), "technique_sandwich", 1);
    assert_null(technique_of("standard", "GB", OPEN, "1r").code);
}

TEST(a_gtr_is_named_at_either_wall_and_only_once) {
    assert_named(technique_of("classic", "RB", "RRB...\nBBY...", "1r"), "technique_gtr", 1);
    assert_named(technique_of("classic", "BR", "...BRR\n...YBB", "5r"), "technique_gtr", 6);
    assert_null(technique_of("classic", "GG", "RB....\nRRB...\nBBY...", "5r").code);
}

TEST(a_link_added_at_the_end_is_a_tail_and_one_at_the_start_is_not) {
    assert_named(technique_of("standard", "YY", ".BG...\n.RBG..\n.RBGY.", "4u"), "technique_tail",
                 3);
    Reason head = technique_of("standard", "YR", "..BG..\n..RBG.\n.YRBG.", "2u");
    assert_named(head, "technique_stairs", 4);
}

TEST(an_all_clear_and_a_long_chain_are_named_when_they_are_fired) {
    static const char SEVEN_LINKS[] =
        ".B....\nBB....\nGG....\nBRG...\nRRG...\nGBBB..\nGYGG..\nRYGYY.\nRBYGBB\nYBBGGR";
    assert_named(technique_of("classic", "RR", "RR....", "3r"), "technique_all_clear", 0);
    assert_null(technique_of("classic", "RR", "RR...B", "3r").code);
    assert_null(technique_of("classic", "YB", SEVEN_LINKS, "3r").code);
    assert_named(technique_of("classic", "YY", SEVEN_LINKS, "5u"), "technique_long_chain", 7);
}

TEST(four_stones_are_not_called_a_chain) {
    Board board = board_read("game: stones\nqueue: BY YY\nboard:\n");
    Coach *coach = coach_new(&STONES);
    assert_true(coach_rank(coach, &board.position, STONES_AI.budget(&board.position, EFFORT_FAST)));
    Reason idea = STONES_AI.give_idea(&board.position, coach->ranking.plans);
    assert_string_equal(idea.code, "idea_leave_room");
    coach_free(coach);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stairs_are_named_in_either_direction_once_they_have_three_links),
        cmocka_unit_test(a_sandwich_is_named_when_its_top_goes_on),
        cmocka_unit_test(a_gtr_is_named_at_either_wall_and_only_once),
        cmocka_unit_test(a_link_added_at_the_end_is_a_tail_and_one_at_the_start_is_not),
        cmocka_unit_test(an_all_clear_and_a_long_chain_are_named_when_they_are_fired),
        cmocka_unit_test(four_stones_are_not_called_a_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
