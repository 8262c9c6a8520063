// The trainers, played by a search that knows only their verdicts and their guides.
#include "app/practice/practice_controller.h"
#include "app/support/training.h"
#include "app/training/trainer_controller.h"
#include "games/list.h"

static TrainerController training;
static Controller *const base = &training.board.base;

static void open_trainer(const char *game, const char *name) {
    Error error;
    assert_true(trainer_controller_open(&training, &tab->app, games_named(span_of(game)), name, now,
                                        &error));
}

static void close_trainer(void) {
    controller_close(base, now);
    tab_settle(tab);
}

static void play(Move move) {
    arena_play(&training.board.arena, move, now);
    controller_update(base, now);
    while (!exercise_board_is_at_rest(&training.board)) {
        player_wait(base, 100);
    }
}

static int count_guides(const Scene *scene, int *opacity) {
    int count = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if ((sprite->flags & IS_ADVISED) != 0 ||
            (sprite->kind == SPRITE_MARK && sprite->value == MARK_GUIDE)) {
            count++;
            *opacity = sprite->opacity;
        }
    }
    return count;
}

static int guide_on_show(void) {
    Scene scene;
    int opacity = 0;
    controller_draw(base, &scene);
    count_guides(&scene, &opacity);
    return opacity;
}

static Ruling try_move(const Position *position, Move move, Position *after) {
    Report report;
    *after = *position;
    controller_game(base)->rules->apply(after, move, &report);
    return training.trainer->rule(training.trainer, &training.exercise,
                                  (Attempted){after, &report, move, 0});
}

// The move that leaves least of the guide after so many, or with `depth` 0, a wrong one.
static int choose(const Position *position, int depth, Move *chosen) {
    MoveList list;
    controller_game(base)->rules->list_moves(position, MOVES_ALL, &list);
    int least = 1000;
    for (int i = 0; i < list.count; i++) {
        Position after;
        Ruling ruling = try_move(position, list.moves[i], &after);
        if ((ruling.fault != NULL) != (depth == 0)) {
            continue;
        }
        Scene scene = {0};
        int unused = 0;
        training.trainer->draw_guide(training.trainer, &training.exercise, &after, &scene);
        int left = ruling.is_done ? -1 : count_guides(&scene, &unused);
        left += depth > 1 && !ruling.is_done ? choose(&after, depth - 1, &(Move){0}) : 0;
        *chosen = left < least ? list.moves[i] : *chosen;
        least = min_int(least, left);
    }
    return least;
}

static void build(int depth) {
    for (int moves = 0; training.state == ROUND_OPEN && moves < 30; moves++) {
        Move move = 0;
        choose(&controller_play(base)->position, depth, &move);
        play(move);
    }
}

TEST(every_opener_can_be_built_on_each_bag_that_is_dealt_and_on_both_sides) {
    const Syllabus *syllabus = games_syllabus(games_named(span_of("blocks")));
    int openers = 0;
    int mirrored = 0;
    for (int i = 0; i < syllabus->trainer_count; i++) {
        if (syllabus->trainers[i].kind != TRAINER_SHAPE) {
            continue;
        }
        openers++;
        open_trainer("blocks", syllabus->trainers[i].name);
        for (int round = 0; round < 4; round++) {
            mirrored += training.exercise.is_mirrored;
            build(1);
            assert_int_equal(training.state, ROUND_RIGHT);
            assert_in_range(moves_of(base), 6, 7);
            trainer_controller_proceed(&training, now);
        }
        close_trainer();
    }
    assert_true(openers >= 6 && mirrored > 0);
}

TEST(the_guide_fades_with_success_is_remembered_and_comes_back_after_a_miss) {
    open_trainer("blocks", "tki");
    int strength = guide_on_show();
    assert_int_equal(strength, UNIT);
    for (int round = 0; round < 6; round++) {
        build(1);
        player_wait(base, 2 * SECOND_MS);
        assert_int_equal(training.state, ROUND_OPEN);
        assert_true(guide_on_show() <= strength);
        strength = guide_on_show();
    }
    close_trainer();
    open_trainer("blocks", "tki");
    assert_int_equal(guide_on_show(), 0);
    build(0);
    assert_int_equal(training.state, ROUND_WRONG);
    assert_int_equal(guide_on_show(), UNIT);
    trainer_controller_proceed(&training, now);
    assert_int_equal(moves_of(base), 0);
    build(1);
    assert_true(training.counts.rounds == 1 && training.counts.right == 0 && training.level == 4);
    trainer_controller_skip(&training, now);
    trainer_controller_show_guide(&training, now);
    assert_true(guide_on_show() == UNIT && training.level == 2);
    close_trainer();
}

TEST(a_piece_in_its_place_is_still_wrong_if_the_rest_can_no_longer_be_built) {
    open_trainer("blocks", "tki");
    Board board = board_read("game: blocks\nmode: ultra\nqueue: L Z O J I S T O\nboard:\n");
    Position after;
    assert_string_equal(try_move(&board.position, board_find_move(&board, "L1r1"), &after).fault,
                        "dead_end");
    assert_string_equal(try_move(&board.position, board_find_move(&board, "L2r1"), &after).fault,
                        "off_shape");
    close_trainer();
}

TEST(each_form_is_built_from_an_empty_board_and_then_holds_its_chain) {
    static const char *const FORMS[] = {"stairs", "sandwich", "gtr"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        open_trainer("stones", FORMS[i]);
        assert_string_equal(play_variant(controller_play(base))->mode, "classic");
        build(2);
        assert_int_equal(training.state, ROUND_RIGHT);
        const Sandbox *sandbox = games_sandbox(controller_game(base));
        assert_true(sandbox->mark_ready_chain(&controller_play(base)->position, NULL) >=
                    (i < 2 ? 3 : 2));
        close_trainer();
    }
}

static void press_keys(const Keystrokes *keys) {
    for (int i = 0; i < keys->count; i++) {
        controller_press(base, keys->list[i].button, now);
        player_wait(base, keys->list[i].is_held ? SECOND_MS : 20);
        controller_release(base, keys->list[i].button, now);
    }
    player_tap(base, BUTTON_DROP);
}

TEST(finesse_takes_the_keys_that_it_names_and_no_more) {
    open_trainer("blocks", "finesse");
    for (int round = 0; round < 30; round++) {
        Keystrokes keys;
        controller_game(base)->motion->fewest_presses(&training.exercise.start,
                                                      training.exercise.move, &keys);
        if (round % 3 == 0) {
            player_tap(base, BUTTON_LEFT);
            player_tap(base, BUTTON_RIGHT);
            press_keys(&keys);
            assert_string_equal(training.ruling.fault, "spare_keys");
            assert_int_equal(training.ruling.keys.count, keys.count);
            player_wait(base, SECOND_MS);
        }
        // After a miss the next key starts the same piece again.
        if (training.state == ROUND_WRONG && keys.count == 0) {
            trainer_controller_proceed(&training, now);
        }
        press_keys(&keys);
        player_wait(base, SECOND_MS);
        assert_int_equal(training.board.serial, round + 2);
    }
    assert_true(training.counts.rounds == 30 && training.counts.right == 20);
    close_trainer();
}

static int count_tiles(int64_t tile) {
    BoardCells board;
    controller_game(base)->notation->list_cells(&controller_play(base)->position, &board);
    int count = 0;
    for (int i = 0; i < board.width * board.height * board.depth; i++) {
        count += board.cells[i] > 0 && (int64_t)1 << board.cells[i] == tile;
    }
    return count;
}

// The tiles that merged, by counting each kind before and after, from the smallest.
static unsigned merges_seen(const Exercise *exercise, const int *before) {
    unsigned merged = 0;
    int made = 0;
    for (int power = 1, choice = 0; power < 12; power++) {
        made = (before[power] + made - count_tiles(1 << power)) / 2;
        if (choice < exercise->choice_count && exercise->choices[choice] == 1 << power) {
            merged |= (unsigned)(made > 0) << choice++;
        }
    }
    return merged;
}

TEST(reading_asks_what_the_slide_then_shows_and_grows_into_three_dimensions) {
    open_trainer("cube", "reading");
    for (int round = 0; round <= TOP_TRAINER_LEVEL; round++) {
        int before[12] = {0};
        for (int power = 1; power < 12; power++) {
            before[power] = count_tiles(1 << power);
        }
        player_tap(base, BUTTON_LEFT);
        assert_int_equal(moves_of(base), 0);
        for (int choice = 0; choice < training.exercise.choice_count; choice++) {
            if (training.exercise.answer >> choice & 1) {
                trainer_controller_choose(&training, choice, now);
            }
        }
        trainer_controller_proceed(&training, now);
        assert_int_equal(training.state, ROUND_RIGHT);
        assert_int_equal(merges_seen(&training.exercise, before), training.exercise.answer);
        player_wait(base, 2 * SECOND_MS);
    }
    assert_string_equal(play_variant(controller_play(base))->size, "4x4x4");
    for (int choice = 0; choice < training.exercise.choice_count && training.exercise.answer == 0;
         choice++) {
        trainer_controller_choose(&training, choice, now);
    }
    trainer_controller_proceed(&training, now);
    assert_string_equal(training.ruling.fault, "misread");
    trainer_controller_undo(&training, now);
    assert_int_equal(moves_of(base), 0);
    trainer_controller_undo(&training, now);
    assert_int_equal(moves_of(base), 1);
    close_trainer();
}

TEST(endless_practice_deals_on_shows_the_ready_chain_and_starts_again_when_lost) {
    PracticeController practice;
    Board board =
        board_read("game: stones\nmode: classic\nboard:\n..B...\n.BR...\n.BR...\n.BR...\n");
    Error error;
    assert_true(practice_open(&practice, &tab->app,
                              &(Puzzle){.game = board.game, .position = board.position}, 1, now,
                              &error));
    assert_int_equal(practice_ready_chain(&practice, NULL), 0);
    practice_make_endless(&practice, now);
    assert_int_equal(practice_ready_chain(&practice, NULL), 2);
    while (practice_next_step(&practice) == NEXT_STEP_NONE) {
        player_tap(&practice.base, BUTTON_DROP);
        player_wait(&practice.base, 3 * SECOND_MS);
    }
    assert_int_equal(practice_next_step(&practice), NEXT_STEP_NEW_DEAL);
    practice_take_next_step(&practice, now);
    assert_true(session_awaits_move(&practice.session) && moves_of(&practice.base) == 0);
    assert_int_equal(practice_ready_chain(&practice, NULL), 0);
    controller_close(&practice.base, now);
}

TEST(a_trainer_of_another_game_is_refused_by_name) {
    Error error;
    const Game *cube = games_named(span_of("cube"));
    assert_false(trainer_controller_open(&training, &tab->app, cube, "finesse", now, &error));
    assert_contains(error.message, "no trainer called");
    assert_contains(error.message, "finesse");
}

static Move good_move(void) {
    Move move = 0;
    choose(&controller_play(base)->position, 1, &move);
    return move;
}

TEST(dealing_anew_is_a_miss_only_once_a_round_is_begun_and_a_full_guide_costs_nothing) {
    open_trainer("blocks", "tki");
    trainer_controller_show_guide(&training, now);
    play(good_move());
    trainer_controller_proceed(&training, now);
    assert_int_equal(moves_of(base), 1);
    trainer_controller_undo(&training, now);
    assert_int_equal(moves_of(base), 0);
    trainer_controller_skip(&training, now);
    assert_true(training.board.serial == 2 && training.counts.rounds == 0);
    play(good_move());
    trainer_controller_skip(&training, now);
    assert_true(training.counts.rounds == 1 && training.counts.right == 0);
    close_trainer();
}

TEST(a_finished_shape_stands_without_its_guide_and_takes_no_more_keys) {
    open_trainer("blocks", "tki");
    build(1);
    Printed built = board_of(base);
    player_tap(base, BUTTON_DROP);
    trainer_controller_undo(&training, now);
    trainer_controller_show_guide(&training, now);
    assert_string_equal(board_of(base).text, built.text);
    assert_int_equal(guide_on_show(), 0);
    assert_true(training.state == ROUND_RIGHT && training.level == 1);
    close_trainer();
}

// How many sprites the trainer adds to the plain board.
static int count_additions(void) {
    static Scene shown;
    static Scene plain;
    controller_draw(base, &shown);
    session_draw(base->session, &plain);
    return shown.count - plain.count;
}

TEST(a_form_has_its_guide_until_the_last_pair_and_then_its_chain_marked) {
    open_trainer("stones", "stairs");
    for (int moves = 0; training.state == ROUND_OPEN && moves < 30; moves++) {
        player_wait(base, 2 * SECOND_MS);
        assert_int_equal(guide_on_show(), UNIT);
        Move move = 0;
        choose(&controller_play(base)->position, 2, &move);
        play(move);
    }
    assert_int_equal(training.state, ROUND_RIGHT);
    assert_true(count_additions() > 0);
    close_trainer();
}

TEST(in_finesse_a_drop_after_a_miss_only_brings_the_piece_back) {
    open_trainer("blocks", "finesse");
    for (int i = 0; i < 4; i++) {
        player_tap(base, BUTTON_LEFT);
        player_tap(base, BUTTON_RIGHT);
    }
    player_tap(base, BUTTON_DROP);
    assert_int_equal(training.state, ROUND_WRONG);
    player_tap(base, BUTTON_DROP);
    assert_true(training.state == ROUND_OPEN && training.board.serial == 1);
    assert_int_equal(moves_of(base), 0);
    assert_int_equal(guide_on_show(), UNIT);
    close_trainer();
}

static void choose_tiles(unsigned choices) {
    for (int choice = 0; choice < training.exercise.choice_count; choice++) {
        if (choices >> choice & 1) {
            trainer_controller_choose(&training, choice, now);
        }
    }
}

TEST(a_question_gives_nothing_away_and_its_answer_is_final) {
    open_trainer("cube", "reading");
    player_tap(base, BUTTON_LEFT);
    player_tap(base, BUTTON_RIGHT);
    trainer_controller_undo(&training, now);
    trainer_controller_show_guide(&training, now);
    trainer_controller_choose(&training, training.exercise.choice_count, now);
    assert_true(moves_of(base) == 0 && training.chosen == 0 && training.counts.rounds == 0);
    assert_int_equal(count_additions(), 0);
    unsigned wrong = training.exercise.answer ^ 1;
    choose_tiles(wrong);
    trainer_controller_proceed(&training, now);
    choose_tiles(1);
    assert_true(training.state == ROUND_WRONG && training.chosen == wrong);
    trainer_controller_proceed(&training, now);
    assert_true(training.state == ROUND_OPEN && training.board.serial == 2);
    choose_tiles(training.exercise.answer);
    trainer_controller_proceed(&training, now);
    assert_int_equal(count_additions(), 0);
    player_wait(base, SECOND_MS);
    assert_int_equal(count_additions(), 0);
    assert_true(training.counts.rounds == 2 && training.counts.right == 1);
    close_trainer();
}

TEST(a_trainer_keeps_its_level_through_other_training) {
    open_trainer("blocks", "tki");
    build(1);
    close_trainer();
    add_event("blocks", EVENT_PUZZLE);
    add_event("stones", EVENT_TRAINER);
    open_trainer("blocks", "tki");
    assert_int_equal(training.level, 1);
    close_trainer();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        device_test(every_opener_can_be_built_on_each_bag_that_is_dealt_and_on_both_sides),
        device_test(the_guide_fades_with_success_is_remembered_and_comes_back_after_a_miss),
        device_test(a_piece_in_its_place_is_still_wrong_if_the_rest_can_no_longer_be_built),
        device_test(each_form_is_built_from_an_empty_board_and_then_holds_its_chain),
        device_test(finesse_takes_the_keys_that_it_names_and_no_more),
        device_test(reading_asks_what_the_slide_then_shows_and_grows_into_three_dimensions),
        device_test(endless_practice_deals_on_shows_the_ready_chain_and_starts_again_when_lost),
        device_test(a_trainer_of_another_game_is_refused_by_name),
        device_test(
            dealing_anew_is_a_miss_only_once_a_round_is_begun_and_a_full_guide_costs_nothing),
        device_test(a_finished_shape_stands_without_its_guide_and_takes_no_more_keys),
        device_test(a_form_has_its_guide_until_the_last_pair_and_then_its_chain_marked),
        device_test(in_finesse_a_drop_after_a_miss_only_brings_the_piece_back),
        device_test(a_question_gives_nothing_away_and_its_answer_is_final),
        device_test(a_trainer_keeps_its_level_through_other_training),
    };
    return run_in_browser(tests);
}
