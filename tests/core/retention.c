// What hosts keep: which past games are forgotten, and which save an address resumes.
#include "app/retention.h"
#include "games/list.h"
#include "sim/daily.h"
#include "sim/records.h"
#include "support/testing.h"

static const Variant *mode_of_blocks(const char *mode) {
    const Game *game = NULL;
    int variant = 0;
    Error error;
    assert_true(games_find(span_of("blocks"), &game, &error));
    assert_true(game_find_variant(game, span_of(mode), span_of(""), &variant, &error));
    return &game->variants[variant];
}

TEST(the_latest_games_and_the_best_of_each_mode_are_kept) {
    const Variant *scored = mode_of_blocks("ultra");
    const Variant *race = mode_of_blocks("sprint");
    const Keepsake oldest[] = {
        {scored, 90, FATE_FORGOTTEN},      {scored, 90, FATE_BEST}, // of equals, the earlier
        {race, 70, FATE_FORGOTTEN},        {race, 60, FATE_BEST},
        {race, NO_RECORD, FATE_FORGOTTEN}, {mode_of_blocks("marathon"), NO_RECORD, FATE_FORGOTTEN},
    };
    Keepsake games[GAMES_KEPT + COUNT_OF(oldest)];
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i] =
            i < GAMES_KEPT ? (Keepsake){.variant = scored, .record = 10} : oldest[i - GAMES_KEPT];
        games[i].fate = FATE_BEST;
    }
    keeping_decide(games, COUNT_OF(games));
    for (int i = 0; i < COUNT_OF(games); i++) {
        assert_int_equal(games[i].fate, i < GAMES_KEPT ? FATE_KEPT : oldest[i - GAMES_KEPT].fate);
    }
}

TEST(an_address_resumes_its_own_kind_of_game) {
    const Address saved = {"cube", "hard", "3x3x3", "", "", "7"};
    assert_true(address_resumes(&saved, &saved));
    assert_true(address_resumes(&(Address){"cube", "hard", "3x3x3", "", "", ""}, &saved));
    const Address others[] = {
        {"stones", "hard", "3x3x3", "", "", ""},
        {"cube", "party", "3x3x3", "", "", ""},
        {"cube", "hard", "4x4x4", "", "", ""},
        {"cube", "hard", "3x3x3", "game: cube", "", ""},
        {"cube", "hard", "3x3x3", "", "2027-01-01", ""},
        {"cube", "hard", "3x3x3", "", "", "8"},
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(address_resumes(&others[i], &saved));
    }
}

TEST(a_daily_counts_on_its_day_or_if_it_runs_past_midnight) {
    Day day = 20000;
    Millis midnight = (day + 1) * DAY_MS;
    assert_true(daily_counts(day, midnight - 1, 0));
    assert_true(daily_counts(day, midnight + MINUTE_MS, 2 * MINUTE_MS));
    assert_false(daily_counts(day, midnight + MINUTE_MS, MINUTE_MS));
    assert_false(daily_counts(day + 2, midnight, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_latest_games_and_the_best_of_each_mode_are_kept),
        cmocka_unit_test(an_address_resumes_its_own_kind_of_game),
        cmocka_unit_test(a_daily_counts_on_its_day_or_if_it_runs_past_midnight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
