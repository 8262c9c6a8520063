// Reviews: every move is found, luck is left out, grades follow skill, and key presses are counted.
#include "analysis/review.h"
#include "app/practice/lessons.h"
#include "base/phrases.h"
#include "games/blocks/game.h"
#include "games/list.h"
#include "support/autoplay.h"
#include "support/games.h"
#include "support/seat.h"
#include "tools/simulate.h"

static ReviewTotals review_whole(const Session *session, ReviewedMove *last) {
    Coach *coach = coach_new(session->setup.game);
    Review review;
    review_begin(&review, session, coach, EFFORT_NORMAL);
    for (ReviewedMove move; review_next(&review, &move);) {
        const GradedMove *graded = &move.graded;
        assert_int_equal(graded->fault.code == NULL, grade_is_sound(graded->grade));
        assert_int_equal(graded->best.line[0] == graded->played.line[0],
                         graded->grade == GRADE_BEST);
        *last = move;
    }
    assert_false(review.failed);
    coach_free(coach);
    return review.totals;
}

static void check_iterator(const Setup *setup) {
    Session session;
    autoplay_game(&session, setup, 30);
    MoveIterator iterator;
    int moves = 0;
    for (move_iterator_begin(&iterator, &session); move_iterator_next(&iterator); moves++) {
        assert_int_equal(iterator.run.play.before.moves, moves);
    }
    assert_int_equal(moves, session.run.play.position.moves);
    assert_string_equal(position_rows(setup->game, &iterator.run.play.position).text,
                        position_rows(setup->game, &session.run.play.position).text);
    session_close(&session);
}

TEST(the_iterator_stops_at_every_move_of_a_game_played_by_buttons) {
    setups_for_each(check_iterator);
}

TEST(pieces_that_locked_by_themselves_are_reviewed_too) {
    Setup setup = setup_new(&BLOCKS, 0, 15, 3);
    seat_start(&setup);
    seat_wait(MINUTE_MS);
    assert_int_equal(seat_phase(), PHASE_OVER);
    ReviewedMove last;
    assert_int_equal(review_whole(seat_session(), &last).moves, seat_moves());
}

// What is dealt after the move differs with the seed.
TEST(a_grade_does_not_depend_on_what_came_next) {
    for (int i = 0; i < GAME_COUNT; i++) {
        Simulation simulation = {.game = GAMES[i], .max_moves = 8};
        Position start;
        assert_true(simulate_game(&simulation, 1, &start));
        start = position_as_seen(GAMES[i], &start);
        start.moves = 0;
        MoveList legal;
        GAMES[i]->rules->list_moves(&start, MOVES_ALL, &legal);
        ReviewedMove moves[3] = {0};
        for (int seed = 0; seed < COUNT_OF(moves); seed++) {
            Setup setup = setup_from_position(GAMES[i], &start, (uint64_t)seed);
            seat_start(&setup);
            session_place(seat_session(), legal.moves[1], seat_now());
            assert_int_equal(review_whole(seat_session(), &moves[seed]).moves, 1);
            assert_int_equal(moves[seed].graded.loss, moves[0].graded.loss);
            assert_int_equal(moves[seed].graded.worth, moves[0].graded.worth);
        }
    }
}

static int accuracy_with(const Game *game, int random_percent) {
    // A cube's first moves are all much the same, and it takes longer to go wrong.
    Simulation simulation = {
        .game = game,
        .player = PLAYER_COACH,
        .effort = EFFORT_FAST,
        .max_moves = game->motion != NULL ? 40 : 600,
        .random_percent = random_percent,
    };
    Session session;
    assert_true(simulate_session(&simulation, 1, &session));
    ReviewTotals totals = review_whole(&session, &(ReviewedMove){0});
    session_close(&session);
    return review_accuracy(&totals);
}

TEST(accuracy_falls_from_the_coachs_own_play_to_random_play) {
    for (int i = 0; i < GAME_COUNT; i++) {
        int own = accuracy_with(GAMES[i], 0);
        int mixed = accuracy_with(GAMES[i], 40);
        int random = accuracy_with(GAMES[i], 100);
        assert_in_range(own, 90, 100);
        assert_in_range(mixed, random + 5, own - 5);
        assert_in_range(random, 0, 65);
    }
}

TEST(accuracy_is_whole_for_no_loss_and_about_a_third_for_a_blunder) {
    assert_int_equal(loss_accuracy(0, 250), 100);
    assert_int_equal(review_accuracy(&(ReviewTotals){.weight = 4, .loss = 1000, .scale = 250}), 37);
    assert_int_equal(review_accuracy(&(ReviewTotals){0}), 100);
}

typedef struct {
    const char *move;
    int presses;
} Finesse;

TEST(the_fewest_presses_are_those_that_players_learn) {
    static const Finesse EMPTY[] = {
        {"O5u1", 0}, {"O1u1", 1}, {"O2u1", 2}, {"O3u1", 2},  {"O4u1", 1}, {"O8u1", 2},
        {"I1r1", 2}, {"I5r1", 1}, {"I6r1", 1}, {"I10r1", 2}, {"T4d1", 2}, {"T1d1", 3},
        {"T1r1", 2}, {"T2r1", 2}, {"S4r1", 1}, {"S5r1", 1},  {"S9r1", 2}, {"L9l1", 2},
    };
    Position empty = game_start(&BLOCKS, 0, 1);
    Keystrokes keys;
    for (int i = 0; i < COUNT_OF(EMPTY); i++) {
        Move move = 0;
        assert_true(BLOCKS.notation->read_move(span_of(EMPTY[i].move), &move));
        int presses = BLOCKS.motion->fewest_presses(&empty, move, &keys);
        if (presses != EMPTY[i].presses || keys.count != presses) {
            fail_msg("%s takes %d, and %d are listed", EMPTY[i].move, presses, keys.count);
        }
    }
    Board slot = board_read("game: blocks\nqueue: T\nboard:\nXXXX......\nXXX...XXXX\nXXXX.XXXXX\n");
    assert_int_equal(
        BLOCKS.motion->fewest_presses(&slot.position, board_find_move(&slot, "T4d1-spin"), &keys),
        2);
    assert_int_equal(keys.count, 3);
    assert_int_equal(keys.list[1].button, BUTTON_DOWN);
}

TEST(the_keys_that_are_listed_make_the_move) {
    for (const char *piece = "IOTSZJL"; *piece != '\0'; piece++) {
        Board board = board_read("game: blocks\nqueue: %c O\nboard:\n", *piece);
        MoveList legal;
        BLOCKS.rules->list_moves(&board.position, MOVES_ALL, &legal);
        for (int i = 0; i < legal.count; i++) {
            Keystrokes keys;
            if (BLOCKS.notation->name_move(legal.moves[i]).text[0] != *piece) {
                continue;
            }
            BLOCKS.motion->fewest_presses(&board.position, legal.moves[i], &keys);
            seat_load("game: blocks\nqueue: %c O\nboard:\n", *piece);
            for (int key = 0; key < keys.count; key++) {
                seat_press(keys.list[key].button);
                seat_wait(keys.list[key].is_held ? 500 : 10);
                seat_release(keys.list[key].button);
            }
            seat_tap(BUTTON_DROP);
            assert_int_equal(seat_play()->last_move, legal.moves[i]);
        }
    }
}

TEST(presses_are_counted_for_each_piece_and_for_the_game) {
    seat_load("game: blocks\nqueue: O O T I O\nboard:\n");
    for (int i = 0; i < 4; i++) {
        seat_tap(BUTTON_LEFT);
    }
    seat_tap(BUTTON_DROP);
    seat_press(BUTTON_RIGHT);
    seat_wait(600);
    seat_release(BUTTON_RIGHT);
    seat_tap(BUTTON_DROP);
    seat_tap(BUTTON_CLOCKWISE);
    seat_tap(BUTTON_HOLD);
    seat_tap(BUTTON_DROP);
    ReviewedMove last;
    ReviewTotals totals = review_whole(seat_session(), &last);
    assert_int_equal(totals.pieces, 3);
    assert_int_equal(totals.clean_pieces, 2);
    assert_int_equal(totals.presses.used, 4 + 1 + 0);
    assert_int_equal(totals.presses.fewest, 1 + 1 + 0);

    MoveList legal;
    BLOCKS.rules->list_moves(&seat_play()->position, MOVES_ALL, &legal);
    session_place(seat_session(), legal.moves[0], seat_now());
    assert_int_equal(review_whole(seat_session(), &last).pieces, 3);
    assert_false(last.has_presses);
}

TEST(a_review_is_written_with_faults_and_finesse) {
    Printed well = repeat_row("XXXXXXXXX.", 12);
    seat_load("game: blocks\nqueue: O I I I\nboard:\n%s", well.text);
    for (int i = 0; i < 4; i++) {
        seat_tap(BUTTON_RIGHT);
    }
    seat_tap(BUTTON_DROP);
    ReviewedMove move;
    ReviewTotals totals = review_whole(seat_session(), &move);
    Text text = {0};
    reviewed_move_write_json(&BLOCKS, &move, &text);
    review_write_totals_json(&BLOCKS, &totals, &text);
    Printed json = printed_from(&text);
    assert_contains(json.text, "\"number\":1,\"played\":\"O9u13\"");
    assert_contains(json.text, "\"fault\":{\"code\":\"blocks.");
    assert_contains(json.text, "\"finesse\":{\"pieces\":1,\"clean\":0,\"presses\":4,\"fewest\":1}");
}

TEST(habits_are_ordered_by_their_cost_and_keep_their_worst_moments) {
    const Habit *habit = games_ai(&BLOCKS)->habits;
    const int losses[] = {70, 300, 90, 300, 80};
    Habits habits = {0};
    habits_add(&habits, habit + 1, (Moment){1, 500});
    for (int i = 0; i < COUNT_OF(losses); i++) {
        habits_add(&habits, habit, (Moment){i + 2, losses[i]});
    }
    const HabitTally *first = &habits.list[0];
    assert_int_equal(habits.count, 2);
    assert_string_equal(first->name, habit->name);
    assert_int_equal(first->moves, COUNT_OF(losses));
    const Moment worst[] = {{3, 300}, {5, 300}, {4, 90}};
    assert_memory_equal(first->moments.list, worst, sizeof worst);
}

TEST(the_best_moments_are_the_rarest_techniques_each_at_its_largest) {
    const PackedReason uses[] = {{"chain", {5}}, {"chain", {9}}, {"stairs", {0}}, {"chain", {9}}};
    BestMoments moments = {0};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        best_moments_add(&moments, &uses[i], i + 1);
    }
    assert_int_equal(moments.count, 2);
    assert_int_equal(moments.list[0].number, 3);
    assert_int_equal(moments.list[1].number, 2);
    assert_int_equal(moments.list[1].uses, 3);
}

TEST(a_races_time_is_split_by_what_it_was_spent_on) {
    seat_load("game: blocks\nmode: sprint\nqueue: O O O\nboard:\n");
    seat_wait(700);
    seat_tap(BUTTON_DROP);
    seat_wait(300);
    seat_tap(BUTTON_LEFT);
    seat_wait(900);
    seat_tap(BUTTON_RIGHT);
    seat_tap(BUTTON_DROP);
    ReviewedMove last;
    RaceTime time = review_whole(seat_session(), &last).time;
    Millis sum = 0;
    for (TimeSpent way = 0; way < SPENT_COUNT; way++) {
        sum += time.spent[way];
    }
    assert_int_equal(sum, time.total);
    assert_int_equal(time.spent[SPENT_THINKING], 1000);
    assert_int_equal(time.spent[SPENT_SPARE_KEYS], 600);
    assert_int_equal(time.slowest.list[0].number, 2);
}

static void assert_has_words(const char *group, const Game *game, Span name) {
    Text key = {0};
    text_printf(&key, "%s.%s.%.*s", group, game->name, (int)name.length, name.start);
    if (phrase_find(LANGUAGE_JAPANESE, text_string(&key)) == NULL) {
        fail_msg("there are no words for %s", text_string(&key));
    }
    text_free(&key);
}

TEST(each_habit_has_words_a_lesson_and_faults_that_exist) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const Habit *habit = games_ai(GAMES[i])->habits;
        for (bool is_last = false; !is_last; habit++) {
            is_last = habit->faults == NULL;
            assert_has_words("habit", GAMES[i], span_of(habit->name));
            assert_ptr_equal(lesson_puzzle(lessons_find(habit->lesson)).game, GAMES[i]);
            for (Span rest = span_of(is_last ? "" : habit->faults); rest.length > 0;) {
                assert_has_words("why", GAMES[i], span_take_word(&rest));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_iterator_stops_at_every_move_of_a_game_played_by_buttons),
        cmocka_unit_test(pieces_that_locked_by_themselves_are_reviewed_too),
        cmocka_unit_test(a_grade_does_not_depend_on_what_came_next),
        cmocka_unit_test(accuracy_falls_from_the_coachs_own_play_to_random_play),
        cmocka_unit_test(accuracy_is_whole_for_no_loss_and_about_a_third_for_a_blunder),
        cmocka_unit_test(the_fewest_presses_are_those_that_players_learn),
        cmocka_unit_test(the_keys_that_are_listed_make_the_move),
        cmocka_unit_test(habits_are_ordered_by_their_cost_and_keep_their_worst_moments),
        cmocka_unit_test(the_best_moments_are_the_rarest_techniques_each_at_its_largest),
        cmocka_unit_test(a_races_time_is_split_by_what_it_was_spent_on),
        cmocka_unit_test(each_habit_has_words_a_lesson_and_faults_that_exist),
        cmocka_unit_test(presses_are_counted_for_each_piece_and_for_the_game),
        cmocka_unit_test(a_review_is_written_with_faults_and_finesse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
