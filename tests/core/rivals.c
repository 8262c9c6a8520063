// What holds for the computer rivals of both games.
#include "support/rivals.h"

#include "analysis/review.h"
#include "sim/match_playback.h"
#include "support/matches.h"
#include "support/samples.h"
#include "support/testing.h"

enum {
    SAMPLES = 3, // a level
    DIGGER = 4,
};

static void check_choices(const Game *game) {
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < SAMPLES * RIVAL_LEVELS; i++) {
        Position position = sample_generated(game, game->versus->variant, &random);
        RivalView view = rival_view(game, 1 + i / SAMPLES, &position);
        if (view.offered.count > 0) {
            view.luck = random_next(&random);
            view.offered.count = 1 + random_below(&random, view.offered.count);
            Move move = rival_choice(game, &view, CPU_PORTABLE);
            assert_true(move_list_has(&view.offered, move));
            assert_int_equal(rival_choice(game, &view, cpu_best()), move);
        }
    }
}

TEST(each_rival_takes_an_offered_move_and_the_same_on_every_processor) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        check_choices(*game);
    }
}

static void check_review(const Game *game) {
    MatchLog log = match_played(game, DIGGER, DIGGER + 1, 1, 1);
    Session session;
    assert_true(match_log_expand(&log, 0, SIDE_LEFT, &session));
    Coach *coach = coach_new(game);
    Review review;
    review_begin(&review, &session, coach, EFFORT_FAST);
    int moves_owing = 0;
    for (ReviewedMove move; moves_owing < 3 && review_next(&review, &move);) {
        assert_true(game_allows(game, &move.position, move.graded.best.line[0]));
        moves_owing += move.position.garbage > 0;
    }
    assert_int_equal(moves_owing, 3);
    coach_free(coach);
    session_close(&session);
    match_log_close(&log);
}

TEST(a_side_of_a_match_is_reviewed_with_what_it_owed) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        check_review(*game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rival_takes_an_offered_move_and_the_same_on_every_processor),
        cmocka_unit_test(a_side_of_a_match_is_reviewed_with_what_it_owed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
