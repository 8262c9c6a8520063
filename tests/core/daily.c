// Dates, daily seeds and streaks.
#include "sim/daily.h"
#include "games/blocks/game.h"
#include "games/cube/game.h"
#include "games/stones/game.h"
#include "support/testing.h"

#include <time.h>

static Day day_of(const char *date) {
    return day_read(span_of(date));
}

TEST(dates_agree_with_the_c_library) {
    for (Day day = 0; day <= LAST_DAY; day += day < 60000 ? 1 : 997) {
        time_t seconds = (time_t)day * 86400;
        Name expected;
        strftime(expected.text, sizeof expected.text, "%Y-%m-%d", gmtime(&seconds));
        assert_string_equal(day_name(day).text, expected.text);
        assert_int_equal(day_of(expected.text), day);
    }
    assert_string_equal(day_name(day_at(NEVER)).text, "9999-12-31");
    assert_int_equal(day_at(DAY_MS - 1), 0);
    assert_int_equal(day_at(DAY_MS), 1);
}

TEST(what_is_no_date_is_refused) {
    static const char *const WRONG[] = {"",           "2027-02-29",  "2100-02-29",
                                        "2027-13-01", "2027-1-1",    "1969-12-31",
                                        "2027-01-00", "2027-01-01-", "10000-01-01"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_int_equal(day_of(WRONG[i]), NO_DAY);
    }
}

// Players on different versions must still get the same game.
TEST(a_days_challenge_never_changes) {
    assert_int_equal(daily_seed(&STONES, day_of("2027-01-01")), 294371684);
    assert_int_equal(daily_seed(&CUBE, day_of("2027-01-02")), 181230500);
    assert_string_equal(STONES.variants[daily_variant(&STONES)].mode, "rush");
    assert_string_equal(BLOCKS.variants[daily_variant(&BLOCKS)].mode, "ultra");
    assert_int_equal(daily_variant(&CUBE), 0);
}

TEST(a_streak_lasts_until_a_whole_day_is_missed) {
    PlayedDay played[] = {{12, 12}, {3, 3}, {11, 11}, {1, 1}, {2, 2}, {12, 12}, {4, 4}, {20, 20}};
    static const int EXPECTED[][3] = {{0, 0, 0},  {2, 2, 2},  {12, 2, 4},
                                      {13, 2, 4}, {14, 0, 4}, {20, 1, 4}};
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        PlayedDay today = {EXPECTED[i][0], EXPECTED[i][0]};
        Streak streak = daily_streak(played, COUNT_OF(played), today);
        assert_int_equal(streak.current, EXPECTED[i][1]);
        assert_int_equal(streak.longest, EXPECTED[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_agree_with_the_c_library),
        cmocka_unit_test(what_is_no_date_is_refused),
        cmocka_unit_test(a_days_challenge_never_changes),
        cmocka_unit_test(a_streak_lasts_until_a_whole_day_is_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
