// Walking through a study, and what its panel lists.
#include "app/practice/study_board.h"
#include "app/practice/study_json.h"
#include "app/support/student.h"

#define OPENING "game: stones\nqueue: RB GY RB GY\nboard:\n"

static void walk(Walk where) {
    study_board_walk(&practice, where, now);
}

static Printed summary(void) {
    Text text = {0};
    study_write_summary(&practice, &text);
    return printed_from(&text);
}

static Printed line(int depth, int count) {
    Text text = {0};
    study_write_line(&practice.arena.study, depth, count, &text);
    return printed_from(&text);
}

// Steps 1 to 3 are a line. Steps 4 and 5 are other first moves.
static void open_tree(void) {
    student_open(OPENING);
    student_play("1u 2u 4u");
    practice_reset(&practice, now);
    student_play("5u");
    practice_undo(&practice, now);
    student_play("6u");
}

TEST(the_keys_walk_along_the_line_and_stop_at_its_ends) {
    student_open(OPENING);
    student_play("1u 2u");
    walk(WALK_ON);
    assert_step(2);
    walk(WALK_BACK);
    assert_arena("B...../R.....");
    walk(WALK_TO_START);
    walk(WALK_BACK);
    assert_step(0);
    walk(WALK_TO_END);
    assert_arena("BY..../RG....");
    student_leave();
}

TEST(a_step_on_shows_the_move_being_made_and_adds_nothing) {
    student_open("game: stones\nqueue: RR GY\nboard:\nR.....");
    student_play("2u");
    walk(WALK_BACK);
    walk(WALK_ON);
    assert_true(arena_shows_a_move(&practice.arena));
    player_wait(&practice.base, SETTLE_MS);
    assert_step(1);
    assert_step_count(2);
    assert_moves(&practice, 1);
    student_leave();
}

TEST(a_step_on_reaches_the_same_board_whatever_has_been_switched_on_since) {
    const ArenaOptions options[] = {{.dealing = true}, {.editing = true}};
    for (int i = 0; i < COUNT_OF(options); i++) {
        student_open(OPENING);
        student_play("1u");
        walk(WALK_BACK);
        practice_set_options(&practice, options[i], now);
        walk(WALK_ON);
        assert_step(1);
        assert_step_count(2);
        assert_arena("B...../R.....");
        student_leave();
    }
}

TEST(the_next_branch_goes_round_the_moves_of_a_fork) {
    open_tree();
    const int steps[] = {1, 4, 5};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        walk(WALK_TO_NEXT_BRANCH);
        assert_step(steps[i]);
    }
    student_leave();
}

TEST(the_nearest_fork_may_be_just_ahead_or_far_behind) {
    open_tree();
    // The line goes through step 5, the last of the three.
    walk(WALK_TO_START);
    walk(WALK_TO_NEXT_BRANCH);
    assert_step(1);
    for (int from = 2; from <= 3; from++) {
        study_board_go(&practice, from, now);
        walk(WALK_TO_NEXT_BRANCH);
        assert_step(4);
    }
    student_leave();
}

TEST(without_a_fork_or_such_a_step_the_board_stays) {
    student_open(OPENING);
    student_play("1u 2u");
    walk(WALK_TO_NEXT_BRANCH);
    assert_step(2);
    study_board_go(&practice, 3, now);
    assert_step(2);
    student_leave();
}

TEST(the_line_lists_each_step_with_its_comment_and_the_other_branches) {
    open_tree();
    study_board_go(&practice, 2, now);
    study_board_comment(&practice, 1, span_of("\"left\""));
    assert_string_equal(
        line(0, 2).text,
        "[{\"step\":0,\"kind\":\"page\",\"move\":null,\"depth\":0,\"comment\":\"\","
        "\"branches\":[]},"
        "{\"step\":1,\"kind\":\"move\",\"move\":\"1u\",\"depth\":1,\"comment\":\"\\\"left\\\"\","
        "\"branches\":[{\"step\":4,\"kind\":\"move\",\"move\":\"5u\"},"
        "{\"step\":5,\"kind\":\"move\",\"move\":\"6u\"}]}]");
    assert_string_equal(line(3, 10).text, "[{\"step\":3,\"kind\":\"move\",\"move\":\"4u\","
                                          "\"depth\":3,\"comment\":\"\",\"branches\":[]}]");
    student_leave();
}

TEST(the_summary_says_where_the_player_is_and_what_the_study_holds) {
    student_open(OPENING);
    assert_contains(summary().text, "\"kept_as\":null");
    assert_contains(summary().text, "\"is_one_position\":true");
    student_leave();

    open_tree();
    study_board_go(&practice, 2, now);
    Name id = student_keep("  Three ways ");
    assert_contains(summary().text, "\"step\":2,\"depth\":2,\"length\":4,\"count\":6");
    assert_contains(summary().text, "\"title\":\"Three ways\"");
    assert_contains(summary().text, id.text);
    assert_contains(summary().text, "\"is_one_position\":false,\"has_pages\":false,"
                                    "\"has_branches\":true,\"has_answer\":false,"
                                    "\"moves_to_review\":3");
    student_leave();
}

TEST(a_comment_is_a_change_only_if_its_text_is_another) {
    student_open(OPENING);
    const Study *study = &practice.arena.study;
    study_board_comment(&practice, 0, span_of("flat"));
    int revision = study->revision;
    study_board_comment(&practice, 0, span_of("flat"));
    study_board_comment(&practice, 1, span_of("on no step"));
    assert_int_equal(study->revision, revision);
    study_board_comment(&practice, 0, span_of("tall"));
    assert_true(study->revision > revision);
    assert_contains(summary().text, "\"comment\":\"tall\"");
    student_leave();
}

TEST(a_study_opens_dealing_if_its_moves_were_dealt) {
    for (int is_dealt = 0; is_dealt <= 1; is_dealt++) {
        for (int step = 0; step <= 1; step++) {
            student_open(OPENING);
            practice_set_options(&practice, (ArenaOptions){.dealing = is_dealt}, now);
            student_play("1u");
            study_board_go(&practice, step, now);
            Name id = student_keep("Dealt or not");
            student_leave();
            student_open_kept(id);
            assert_step(step);
            assert_int_equal(practice.arena.options.dealing, is_dealt);
            student_leave();
        }
    }
}

TEST(a_full_study_takes_back_a_new_move_but_still_follows_an_old_one) {
    student_open(OPENING);
    student_play("1u 2u");
    Study *study = &practice.arena.study;
    while (study->count < MAX_STUDY_STEPS) {
        assert_int_not_equal(study_add(study, 1, &study->steps[2]), NO_STEP);
    }
    walk(WALK_TO_START);
    student_play("6u");
    assert_step(0);
    assert_moves(&practice, 0);
    assert_true(practice.arena.is_full);
    student_play("1u");
    assert_step(1);
    assert_false(practice.arena.is_full);
    student_leave();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(the_keys_walk_along_the_line_and_stop_at_its_ends),
        device_test(a_step_on_shows_the_move_being_made_and_adds_nothing),
        device_test(a_step_on_reaches_the_same_board_whatever_has_been_switched_on_since),
        device_test(the_next_branch_goes_round_the_moves_of_a_fork),
        device_test(the_nearest_fork_may_be_just_ahead_or_far_behind),
        device_test(without_a_fork_or_such_a_step_the_board_stays),
        device_test(the_line_lists_each_step_with_its_comment_and_the_other_branches),
        device_test(the_summary_says_where_the_player_is_and_what_the_study_holds),
        device_test(a_comment_is_a_change_only_if_its_text_is_another),
        device_test(a_study_opens_dealing_if_its_moves_were_dealt),
        device_test(a_full_study_takes_back_a_new_move_but_still_follows_an_old_one),
    };
    return run_in_browser(tests);
}
