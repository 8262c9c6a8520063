// The drills that wait: their order, which comes next, and when one is gone.
#include "app/profile/drills.h"
#include "app/profile/entries.h"
#include "app/support/training.h"

static const char RED[] = "game: stones\nqueue: RR\nboard:\nRR....\n";
static const char GREEN[] = "game: stones\nqueue: GG\nboard:\nGG....\n";
static const char CUBE[] = "game: cube\nsize: 4x4x1\nboard:\n2 2 . .\n. . . .\n. . . .\n. . . 4\n";

// The position of the drill that follows this one, or "none".
static Printed drill_after(const char *game, const char *position) {
    Drills drills = drills_list(&tab->app, game != NULL ? game_named(game) : NULL);
    const Drill *next = drills_after(&drills, drill_id(span_of(position)).text);
    Text text = {0};
    text_add(&text, next != NULL ? next->position : "none");
    drills_free(&drills);
    return printed_from(&text);
}

#define assert_same_drill(found, position)                                                         \
    assert_string_equal(drill_id(span_of((found).text)).text, drill_id(span_of(position)).text)

TEST(drills_go_round_from_the_one_that_has_waited_longest) {
    assert_string_equal(drill_after(NULL, "").text, "none");
    drill_keep(&tab->app, GREEN);
    drill_keep(&tab->app, CUBE);
    drill_keep(&tab->app, RED);
    assert_same_drill(drill_after(NULL, ""), GREEN);
    assert_same_drill(drill_after(NULL, GREEN), CUBE);
    assert_same_drill(drill_after(NULL, RED), GREEN);
    assert_same_drill(drill_after("stones", GREEN), RED);
    assert_string_equal(drill_after("cube", CUBE).text, "none");
}

TEST(a_drill_that_is_missed_again_goes_to_the_back) {
    drill_keep(&tab->app, RED);
    drill_keep(&tab->app, GREEN);
    drill_keep(&tab->app, RED);
    assert_same_drill(drill_after(NULL, ""), GREEN);
}

TEST(drills_missed_at_one_time_have_the_same_order_on_every_device) {
    Printed firsts[2];
    for (int i = 0; i < 2; i++) {
        device_replace();
        drill_keep(&tab->app, i == 0 ? RED : GREEN);
        tab = tab_open();
        drill_keep(&tab->app, i == 0 ? GREEN : RED);
        firsts[i] = drill_after(NULL, "");
    }
    assert_int_equal(count_due(), 2);
    assert_string_equal(firsts[0].text, firsts[1].text);
}

TEST(a_solved_drill_rests_though_the_coach_finds_it_again) {
    drill_keep(&tab->app, RED);
    assert_true(drill_is_due(&tab->app, RED));
    assert_true(drill_pass(&tab->app, RED));
    drill_offer(&tab->app, RED);
    assert_false(drill_is_due(&tab->app, RED));
    today += DAY_MS;
    assert_true(drill_is_due(&tab->app, RED));
}

TEST(spacing_does_not_make_a_position_another_drill) {
    assert_string_equal(drill_id(span_of("\n game:  stones\r\nqueue: RR board: RR....")).text,
                        drill_id(span_of(RED)).text);
}

TEST(a_drill_that_is_gone_on_one_device_goes_on_the_other_until_it_is_missed_anew) {
    drill_keep(&tab->app, RED);
    Text missed = player_export();
    for (int pass = 0; pass < 5; pass++) {
        assert_true(drill_pass(&tab->app, RED));
        today += 21 * DAY_MS;
    }
    Text gone = player_export();
    device_replace();
    player_import(&missed);
    player_import(&gone);
    assert_int_equal(count_due(), 0);

    device_replace();
    drill_keep(&tab->app, RED);
    player_import(&gone);
    assert_int_equal(count_due(), 1);
    text_free(&missed);
    text_free(&gone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(drills_go_round_from_the_one_that_has_waited_longest),
        device_test(a_drill_that_is_missed_again_goes_to_the_back),
        device_test(drills_missed_at_one_time_have_the_same_order_on_every_device),
        device_test(a_solved_drill_rests_though_the_coach_finds_it_again),
        device_test(spacing_does_not_make_a_position_another_drill),
        device_test(a_drill_that_is_gone_on_one_device_goes_on_the_other_until_it_is_missed_anew),
    };
    return run_in_both(tests);
}
