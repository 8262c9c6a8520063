// Puzzles on screen: verdicts, ratings, links, the rush, and the player's own games.
#include "app/profile/past_games.h"
#include "app/support/solving.h"
#include "app/support/training.h"
#include "games/list.h"

#include <stdio.h>

static int count_events(EventKind kind) {
    TrainingLog log = training_log_read(&tab->app);
    int count = 0;
    for (size_t i = 0; i < log.count; i++) {
        count += log.events[i].kind == kind;
    }
    free(log.events);
    return count;
}

static int stored_rating(const char *game) {
    TrainingLog log = training_log_read(&tab->app);
    Skill skill = skill_of(&log, games_named(span_of(game)), LAST_DAY + 1);
    free(log.events);
    return rating_rounded(&skill.rating);
}

// The quickest to mine.
static PuzzleController *open_corners(const char *seed) {
    return solving_open("cube", "", "corner", seed);
}

TEST(a_solved_puzzle_raises_the_rating_and_the_next_is_ready_at_once) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *theme = game == 0 ? "dig" : game == 1 ? "four-lines" : "corner";
        PuzzleController *puzzles = solving_open(GAMES[game]->name, "", theme, "");
        assert_false(puzzle_controller_is_revealed(puzzles));
        assert_null(puzzle_controller_onward(puzzles));
        tab_answer(1);
        solving_solve(puzzles);
        assert_true(puzzles->change > 0 && puzzle_controller_is_revealed(puzzles));
        assert_int_equal(stored_rating(GAMES[game]->name), 750 + puzzles->change);
        puzzle_controller_proceed(puzzles, now);
        assert_int_equal(puzzles->state, PUZZLE_OPEN);
        assert_int_equal(puzzles->board.serial, 2);
        solving_leave(puzzles);
    }
    assert_int_equal(count_saves() + count_past_games(), 0);
}

TEST(a_wrong_move_is_told_at_once_and_only_the_first_try_counts) {
    PuzzleController *puzzles = open_corners("");
    solving_miss(puzzles);
    int rating = stored_rating("cube");
    assert_true(rating < 750);
    player_tap(&puzzles->board.base, BUTTON_LEFT);
    player_tap(&puzzles->board.base, BUTTON_UP);
    assert_int_equal(moves_of(&puzzles->board.base), 1);
    puzzle_controller_proceed(puzzles, now);
    assert_int_equal(moves_of(&puzzles->board.base), 0);
    solving_solve(puzzles);
    assert_string_equal(puzzle_controller_news(puzzles), "solved_late");
    assert_int_equal(stored_rating("cube"), rating);
    assert_int_equal(count_events(EVENT_PUZZLE), 1);
    solving_leave(puzzles);
}

TEST(the_solution_is_played_and_counts_as_a_miss_and_can_then_be_tried) {
    PuzzleController *puzzles = open_corners("");
    puzzle_controller_give_up(puzzles, now);
    player_wait(&puzzles->board.base, 10 * SECOND_MS);
    assert_int_equal(arena_verdict(&puzzles->board.arena), VERDICT_SOLVED);
    assert_int_equal(puzzles->state, PUZZLE_SHOWN);
    assert_true(puzzles->change < 0);
    puzzle_controller_undo(puzzles, now);
    assert_int_equal(moves_of(&puzzles->board.base), 0);
    solving_solve(puzzles);
    assert_int_equal(count_events(EVENT_PUZZLE), 1);
    solving_leave(puzzles);
}

TEST(a_seed_is_a_link_and_a_puzzle_is_rated_once) {
    PuzzleController *puzzles = open_corners("");
    Name seed;
    snprintf(seed.text, sizeof seed.text, "%llu", (unsigned long long)puzzles->puzzle.seed);
    Printed board = board_of(&puzzles->board.base);
    solving_miss(puzzles);
    solving_leave(puzzles);
    puzzles = open_corners(seed.text);
    assert_string_equal(board_of(&puzzles->board.base).text, board.text);
    solving_solve(puzzles);
    assert_true(puzzles->is_repeat);
    assert_int_equal(count_events(EVENT_PUZZLE), 1);
    solving_leave(puzzles);
}

static void await_puzzle(PuzzleController *puzzles) {
    player_wait(&puzzles->board.base, SECOND_MS);
    while (puzzles->state == PUZZLE_MINING) {
        tab_answer(1);
    }
}

TEST(a_rush_ends_at_the_third_miss_keeps_its_best_and_moves_no_rating) {
    PuzzleController *puzzles = solving_open("cube", "rush", "", "");
    assert_int_equal(puzzles->state, PUZZLE_RUSH_READY);
    solving_go_on(puzzles);
    puzzle_controller_give_up(puzzles, now);
    solving_solve(puzzles);
    for (int miss = 0; miss < RUSH_MISSES; miss++) {
        await_puzzle(puzzles);
        solving_miss(puzzles);
        puzzle_controller_proceed(puzzles, now);
        assert_int_equal(puzzles->state, PUZZLE_WRONG);
    }
    await_puzzle(puzzles);
    assert_string_equal(puzzle_controller_news(puzzles), "best_rush");
    assert_int_equal(count_events(EVENT_PUZZLE), 0);
    solving_go_on(puzzles);
    assert_true(puzzles->solved == 0 && puzzles->missed == 0 && puzzles->state == PUZZLE_OPEN);
    solving_leave(puzzles);
    puzzles = solving_open("cube", "rush", "", "");
    assert_int_equal(puzzles->best_rush, 1);
    solving_leave(puzzles);
}

TEST(a_rush_lasts_three_minutes_of_solving) {
    PuzzleController *puzzles = solving_open("cube", "rush", "", "");
    player_wait(&puzzles->board.base, MINUTE_MS);
    solving_go_on(puzzles);
    player_wait(&puzzles->board.base, RUSH_MS - SECOND_MS);
    assert_int_equal(puzzles->state, PUZZLE_OPEN);
    player_wait(&puzzles->board.base, SECOND_MS + 50);
    assert_string_equal(puzzle_controller_news(puzzles), "rush_over");
    assert_int_equal(count_events(EVENT_RUSH), 1);
    solving_leave(puzzles);
}

TEST(set_ups_are_perfect_clears_and_are_not_rated) {
    PuzzleController *puzzles = solving_open("blocks", "set-ups", "", "");
    solving_solve(puzzles);
    assert_string_equal(arena_start(&puzzles->board.arena)->goal.conditions[0].name,
                        "perfect clear");
    assert_int_equal(count_events(EVENT_PUZZLE), 0);
    assert_false(puzzle_controller_wants_game(puzzles));
    solving_leave(puzzles);
}

TEST(every_fourth_puzzle_may_come_from_a_past_game) {
    GameController *game = player_open(tab, request_of("cube", .size = "4x4x1", .seed = "5"));
    player_lose(game);
    player_leave(game);
    PuzzleController *puzzles = solving_open("cube", "", "", "");
    PastGame past;
    assert_true(puzzle_controller_wants_game(puzzles) &&
                puzzle_feed_choose_game(&puzzles->feed, &past));
    puzzle_feed_add_game(&puzzles->feed, &past);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(puzzles->puzzle.turn, 0);
        puzzle_controller_give_up(puzzles, now);
        solving_go_on(puzzles);
    }
    assert_in_range(puzzles->puzzle.turn, 1, past.result.moves);
    solving_solve(puzzles);
    solving_leave(puzzles);
}

TEST(a_miner_that_fails_says_so_and_can_be_asked_again) {
    PuzzleController *puzzles = open_corners("");
    tab_fail_search();
    solving_solve(puzzles);
    puzzle_controller_proceed(puzzles, now);
    assert_int_equal(puzzles->state, PUZZLE_FAILED);
    solving_go_on(puzzles);
    assert_int_equal(puzzles->state, PUZZLE_OPEN);
    solving_leave(puzzles);
}

TEST(a_request_that_makes_no_sense_is_refused_by_name) {
    static const char *const CASES[][5] = {
        {"chess", "", "", "", "unknown game"},
        {"cube", "", "tail", "", "two-step-merge, cascade"},
        {"cube", "set-ups", "", "", "no puzzles of the kind"},
        {"cube", "blitz", "", "", "no puzzles of the kind"},
        {"cube", "rush", "corner", "", "only with rated"},
        {"cube", "", "", "x", "seed"},
        {"cube", "rush", "", "5", "only with rated"},
    };
    PuzzleRequest request;
    Error error;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(puzzle_request_read(CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3],
                                         &request, &error));
        assert_contains(error.message, CASES[i][4]);
    }
    assert_true(puzzle_request_read("blocks", "", " T-Spin_Double", "", &request, &error));
    assert_string_equal(plan_choose_game(&tab->app, span_of("cascade"))->name, "cube");
}

TEST(two_devices_add_up_and_an_import_twice_changes_nothing) {
    PuzzleController *puzzles = open_corners("");
    solving_solve(puzzles);
    Text early = player_export();
    solving_go_on(puzzles);
    solving_solve(puzzles);
    solving_leave(puzzles);
    Text file = player_export();
    int rating = stored_rating("cube");
    device_replace();
    today += MINUTE_MS;
    assert_int_equal(player_import(&file).added[TALLY_TRAINING], 1);
    assert_int_equal(player_import(&file).known[TALLY_TRAINING], 1);
    assert_int_equal(player_import(&early).known[TALLY_TRAINING], 1);
    assert_int_equal(stored_rating("cube"), rating);
    puzzles = open_corners("");
    solving_miss(puzzles);
    solving_leave(puzzles);
    assert_int_equal(count_events(EVENT_PUZZLE), 3);
    text_free(&early);
    text_free(&file);
}

TEST(a_down_key_that_is_held_places_only_one_pair) {
    PuzzleController *puzzles = solving_open("stones", "", "", "");
    Controller *board = &puzzles->board.base;
    while (puzzles->puzzle.solution.line_length < 2) {
        solving_solve(puzzles);
        solving_go_on(puzzles);
    }
    // A wrong move would halt the board, so this one is played in the arena alone.
    arena_press(&puzzles->board.arena, BUTTON_DOWN, now);
    for (int frame = 0; frame < 300; frame++) {
        arena_advance(&puzzles->board.arena, now += 16);
    }
    assert_int_equal(moves_of(board), 1);
    solving_leave(puzzles);
}

static PuzzleController *open_link(void) {
    PuzzleController *puzzles = open_corners("");
    Name seed;
    snprintf(seed.text, sizeof seed.text, "%llu", (unsigned long long)puzzles->puzzle.seed);
    solving_leave(puzzles);
    return open_corners(seed.text);
}

TEST(a_linked_puzzle_does_not_come_again_after_the_miner_has_failed) {
    PuzzleController *puzzles = open_link();
    Printed linked = board_of(&puzzles->board.base);
    tab_fail_search();
    solving_solve(puzzles);
    puzzle_controller_proceed(puzzles, now);
    assert_int_equal(puzzles->state, PUZZLE_FAILED);
    assert_false(puzzle_controller_offers_help(puzzles));
    solving_go_on(puzzles);
    assert_int_equal(puzzles->state, PUZZLE_OPEN);
    assert_string_not_equal(board_of(&puzzles->board.base).text, linked.text);
    solving_leave(puzzles);
}

TEST(a_link_is_rated_whatever_else_has_been_solved) {
    add_event("cube", EVENT_LESSON);
    add_event("cube", EVENT_PUZZLE);
    add_event("blocks", EVENT_PUZZLE);
    PuzzleController *puzzles = open_link();
    puzzle_controller_proceed(puzzles, now);
    assert_int_equal(puzzles->board.serial, 1);
    solving_solve(puzzles);
    assert_string_equal(puzzle_controller_news(puzzles), "solved");
    assert_int_equal(count_events(EVENT_PUZZLE), 3);
    solving_leave(puzzles);
}

TEST(a_wrong_move_must_be_taken_back_before_the_right_one) {
    PuzzleController *puzzles = open_corners("");
    solving_miss(puzzles);
    Printed board = board_of(&puzzles->board.base);
    solving_play(puzzles, puzzles->puzzle.solution.line[0]);
    assert_string_equal(board_of(&puzzles->board.base).text, board.text);
    assert_string_equal(puzzle_controller_onward(puzzles), "back");
    solving_leave(puzzles);
}

TEST(a_rush_stops_its_clock_while_a_move_is_shown_and_goes_on_by_itself) {
    PuzzleController *puzzles = solving_open("stones", "rush", "", "");
    solving_go_on(puzzles);
    const Plan *solution = &puzzles->puzzle.solution;
    for (int i = 0; i < solution->line_length - 1; i++) {
        solving_play(puzzles, solution->line[i]);
    }
    Millis left = puzzles->rush_left;
    solving_play(puzzles, solution->line[solution->line_length - 1]);
    assert_int_equal(puzzles->state, PUZZLE_SOLVED);
    assert_int_equal(puzzles->rush_left, left);
    assert_null(puzzle_controller_onward(puzzles));
    await_puzzle(puzzles);
    assert_int_equal(puzzles->board.serial, 2);
    solving_leave(puzzles);
}

TEST(own_puzzles_come_from_the_thirty_latest_games_that_are_long_enough_and_no_matches) {
    const Game *blocks = game_named("blocks");
    PuzzleController *puzzles = solving_open("blocks", "", "four-lines", "");
    PastGame chosen;
    player_add_past_game(request_of("blocks"), 11, 1);
    player_add_past_game(request_of("stones"), 50, 1);
    player_add_past_game(game_request_mode(blocks, blocks->versus->variant), 50, 1);
    assert_false(puzzle_feed_choose_game(&puzzles->feed, &chosen));
    for (int score = 1; score <= 40; score++) {
        player_add_past_game(request_of("blocks"), 12, score);
    }
    for (int i = 0; i < 20; i++) {
        assert_true(puzzle_feed_choose_game(&puzzles->feed, &chosen));
        assert_in_range(chosen.result.score, 11, 40);
    }
    puzzle_feed_add_game(&puzzles->feed, &chosen);
    assert_false(puzzle_controller_wants_game(puzzles));
    solving_leave(puzzles);
}

TEST(a_puzzle_that_the_miner_finds_a_second_time_is_passed_over) {
    PuzzleController *puzzles = open_corners("");
    static Answer again = {.is_last = true};
    again.puzzle = puzzles->puzzle;
    tab_give_answer(&again);
    solving_solve(puzzles);
    puzzle_controller_proceed(puzzles, now);
    assert_int_equal(puzzles->state, PUZZLE_MINING);
    solving_leave(puzzles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(a_solved_puzzle_raises_the_rating_and_the_next_is_ready_at_once),
        device_test(a_wrong_move_is_told_at_once_and_only_the_first_try_counts),
        device_test(the_solution_is_played_and_counts_as_a_miss_and_can_then_be_tried),
        device_test(a_seed_is_a_link_and_a_puzzle_is_rated_once),
        device_test(a_rush_ends_at_the_third_miss_keeps_its_best_and_moves_no_rating),
        device_test(a_rush_lasts_three_minutes_of_solving),
        device_test(set_ups_are_perfect_clears_and_are_not_rated),
        device_test(every_fourth_puzzle_may_come_from_a_past_game),
        device_test(a_miner_that_fails_says_so_and_can_be_asked_again),
        device_test(a_request_that_makes_no_sense_is_refused_by_name),
        device_test(a_down_key_that_is_held_places_only_one_pair),
        device_test(a_linked_puzzle_does_not_come_again_after_the_miner_has_failed),
        device_test(a_link_is_rated_whatever_else_has_been_solved),
        device_test(a_wrong_move_must_be_taken_back_before_the_right_one),
        device_test(a_rush_stops_its_clock_while_a_move_is_shown_and_goes_on_by_itself),
        device_test(
            own_puzzles_come_from_the_thirty_latest_games_that_are_long_enough_and_no_matches),
        device_test(a_puzzle_that_the_miner_finds_a_second_time_is_passed_over),
    };
    const struct CMUnitTest stored[] = {
        device_test(two_devices_add_up_and_an_import_twice_changes_nothing),
    };
    return run_in_browser(tests) + run_in_both(stored);
}
