// A move of Blocks is graded by what it costs: the bag that a player can count, the searches for
// perfect clears and twists, and the verdicts that follow.
#include "analysis/review.h"
#include "formats/replay.h"
#include "games/blocks/ai/explain.h"
#include "games/blocks/ai/move_facts.h"
#include "games/blocks/ai/scales.h"
#include "games/blocks/game.h"
#include "support/positions.h"

#include <stdio.h>

enum {
    ULTRA = 2,
    TURNS = 30,
    IMAGINED = 24,
};

#define WELL "XXXXXXXXX."

// The coach plays, with a random move now and then. Returns how many turns there were.
static int play_turns(int variant, uint64_t seed, Turn *turns, int count) {
    Coach *coach = coach_new(&BLOCKS);
    Random random = random_new(seed, STREAM_PLAYER);
    Dealer dealer = dealer_new(seed);
    Position position = game_start(&BLOCKS, variant, 1);
    int played = 0;
    for (; played < count && !position.over; played++) {
        BLOCKS.rules->deal(&position, &dealer, NULL);
        assert_true(coach_rank(coach, &position, 300));
        int place = played % 4 == 3 ? random_below(&random, coach->ranking.count) : 0;
        turns[played] = (Turn){coach->seen, coach->ranking.plans[place].line[0]};
        BLOCKS.rules->apply(&position, turns[played].move, NULL);
    }
    coach_free(coach);
    return played;
}

// The first pieces that a seed deals.
static Queue dealt_by(uint64_t seed) {
    Dealer dealer = dealer_new(seed);
    Position position = game_start(&BLOCKS, ULTRA, 1);
    Queue dealt = {0};
    while (dealt.length < TURNS + 2 * IMAGINED) {
        BLOCKS.rules->deal(&position, &dealer, NULL);
        queue_push(&dealt, queue_pop(&position.queue));
    }
    return dealt;
}

// The imagined pieces start at `first` of those dealt, and each bag must end with the same kinds.
static void assert_same_bags(const Queue *dealt, int first, const Queue *imagined) {
    unsigned difference = 0;
    for (int i = 0; i < IMAGINED; i++) {
        difference ^= 1U << queue_at(dealt, first + i) ^ 1U << queue_at(imagined, i);
        assert_true((first + i + 1) % PIECE_KINDS != 0 || difference == 0);
    }
}

TEST(imagined_pieces_finish_the_bag_that_is_being_dealt) {
    static Turn turns[TURNS];
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        uint64_t seed = (uint64_t)variant + 1;
        int count = play_turns(variant, seed, turns, TURNS);
        Queue dealt = dealt_by(seed);
        Random random = random_new(seed, STREAM_PLAYER);
        for (int i = 0; i < count; i++) {
            BagCount bag = bag_count(&turns[i], min_int(i, TURNS_BEFORE), i % 2 * (i + 1 < count));
            Queue imagined;
            bag_imagine(&bag, &random, IMAGINED, &imagined);
            bool has_held = blocks_state(&turns[i].position)->held != KIND_NONE;
            assert_same_bags(&dealt, i + has_held, &imagined);
        }
    }
}

// Only a bag that began with the second S could deal these.
TEST(the_bag_of_a_set_position_is_worked_out_from_its_pieces) {
    Turn turn = {board_read("game: blocks\nmode: ultra\nqueue: S S Z O L J\nboard:").position, 0};
    BagCount bag = bag_count(&turn, 0, 0);
    assert_int_equal(bag.left, 2);
    assert_int_equal(bag.drawn, 0x7F ^ 1U << KIND_I ^ 1U << KIND_T);
}

static int find_perfect(Board *board) {
    Node node = node_of(&board->position);
    Move line[PERFECT_MOVES];
    int length = perfect_find(&node, &board->position.queue, PERFECT_MOVES, 400, line);
    for (int i = 0; i < length; i++) {
        board_play(board, BLOCKS.notation->name_move(line[i]).text);
    }
    return length;
}

TEST(a_perfect_clear_is_found_and_its_moves_are_legal) {
    Board board =
        board_read("game: blocks\nqueue: S J I J Z\nboard:\n%s", repeat_row("XXXXXX....", 3).text);
    assert_int_equal(find_perfect(&board), 3);
    assert_int_equal(blocks_state(&board.position)->perfect_clears, 1);
    board = board_read("game: blocks\nqueue: S Z S Z\nboard:\nXXXXXX....\nXXXXXX....");
    assert_int_equal(find_perfect(&board), 0);
}

TEST(the_twist_for_a_triple_is_seen_on_either_side) {
    static const char *const STACKS[] = {
        "XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX",
        "........XX\n.........X\nXXXXXXXX.X\nXXXXXXX..X\nXXXXXXXX.X",
    };
    for (int i = 0; i < COUNT_OF(STACKS); i++) {
        Board board = board_read("game: blocks\nmode: ultra\nqueue: T\nboard:\n%s", STACKS[i]);
        const Plane *filled = &blocks_state(&board.position)->board.filled;
        Features features;
        Piece slot = {0};
        features_measure(&features, filled);
        assert_true(features_find_twist(&features, filled, &slot));
        board_play(&board, BLOCKS.notation->name_move(blocks_move(slot, false)).text);
        assert_int_equal(blocks_state(&board.position)->attack, 6);
    }
}

TEST(a_completed_perfect_clear_is_not_faulted) {
    char text[1024];
    FILE *file = fopen(TESTS_DIR "/cases/perfect-clear-opening.tsubu", "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    Session session;
    Refusal refusal;
    assert_true(replay_read(text, size, &session, &refusal));
    Coach *coach = coach_new(&BLOCKS);
    static Review review;
    review_begin(&review, &session, coach, EFFORT_NORMAL);
    for (ReviewedMove move; review_next(&review, &move);) {
        assert_true(grade_is_sound(move.graded.grade));
    }
    assert_int_equal(review.totals.moves, 10);
    coach_free(coach);
    session_close(&session);
}

TEST(later_turns_never_add_to_a_loss) {
    static Turn turns[TURNS];
    Coach *coach = coach_new(&BLOCKS);
    int faults = 0;
    for (int variant = 0; variant < BLOCKS.variant_count; variant++) {
        int count = play_turns(variant, 7, turns, TURNS);
        for (int i = 3; i < 12; i += 4) {
            Weighing alone;
            Weighing followed;
            WeighParams params = {&turns[i], .before = i, .percent = 50};
            assert_true(coach_weigh(coach, params, &alone));
            params.after = count - 1 - i;
            assert_true(coach_weigh(coach, params, &followed));
            assert_true(followed.loss <= alone.loss);
            faults += alone.loss >= FAULT_LOSS;
        }
    }
    assert_true(faults >= 3);
    coach_free(coach);
}

static GradedMove judge(const Board *board, const char *move, CpuLevel cpu) {
    Coach *coach = coach_new(&BLOCKS);
    coach->cpu = cpu;
    GradedMove result;
    assert_true(
        grade_move(coach, &board->position, board_find_move(board, move), EFFORT_NORMAL, &result));
    coach_free(coach);
    return result;
}

TEST(every_level_of_processor_measures_the_same) {
    for (int i = 0; i < BLOCKS.variant_count; i++) {
        Board board = board_read("game: blocks\nmode: %s\nqueue: O L I J Z S\nboard:\n%s",
                                 BLOCKS.variants[i].mode, repeat_row(WELL, 4).text);
        GradedMove portable = judge(&board, "O9u5", CPU_PORTABLE);
        assert_false(grade_is_sound(portable.grade));
        for (CpuLevel cpu = CPU_PORTABLE + 1; cpu <= cpu_best(); cpu++) {
            GradedMove tuned = judge(&board, "O9u5", cpu);
            assert_int_equal(tuned.loss, portable.loss);
            assert_int_equal(tuned.worth, portable.worth);
        }
    }
}

TEST(a_better_move_that_is_a_tuck_says_so) {
    Board board = board_read("game: blocks\nqueue: L L S Z\nhold: L\nboard:\n%s",
                             "XXX....XX.\nXX.....XX.\nXXXXXXXXX.");
    GradedMove result = judge(&board, "L3u4", cpu_best());
    assert_false(grade_is_sound(result.grade));
    assert_string_equal(result.fault.code, "fault_tuck");
    assert_int_equal(result.fault.numbers[0], 3);
    assert_true(result.fault.numbers[FAULT_COST] > 0);
}

TEST(a_piece_wasted_before_the_finish_costs_one_piece) {
    Board board = board_read("game: blocks\nmode: sprint\nqueue: O O O O O O\nboard:\n%s",
                             repeat_row("XXXXXX....", 2).text);
    ((BlocksState *)&board.position.state)->lines = blocks_mode(&board.position)->goal_lines - 2;
    assert_int_equal(judge(&board, "O7u1", cpu_best()).grade, GRADE_BEST);
    GradedMove wasted = judge(&board, "O1u3", cpu_best());
    assert_int_equal(wasted.grade, GRADE_MISTAKE);
    assert_int_equal(wasted.fault.numbers[FAULT_COST], 1);
}

static bool is_sound_when_owing(int owed, const char *queue, const char *rows, const char *move) {
    Board board = board_read("game: blocks\nmode: versus\nqueue: %s\nback-to-back: 1\nboard:\n%s",
                             queue, rows);
    board.position.garbage = owed;
    return grade_is_sound(judge(&board, move, cpu_best()).grade);
}

TEST(a_counter_is_no_fault_though_it_would_be_with_nothing_owed) {
    const char *rows = "XXXXXXXX..\nXXXXXXXX..\nXXXXXXXXX.\nXXXXXXXXX.";
    assert_false(is_sound_when_owing(0, "O L I T S Z", rows, "O9u3"));
    assert_true(is_sound_when_owing(2, "O L I T S Z", rows, "O9u3"));
    // A single cancels nothing.
    assert_false(is_sound_when_owing(2, "O L I T S Z", rows, "hold-L9r3"));
}

TEST(a_hurried_clear_is_no_fault_though_it_would_be_with_little_owed) {
    assert_false(is_sound_when_owing(1, "J O I T S Z", repeat_row(WELL, 4).text, "J8d4"));
    assert_true(is_sound_when_owing(8, "J O I T S Z", repeat_row(WELL, 4).text, "J8d4"));
}

TEST(letting_in_garbage_that_buries_the_stack_is_a_blunder) {
    Board board =
        board_read("game: blocks\nmode: versus\nqueue: I O S Z J L\ngarbage: 6\nboard:\n%s\n%s",
                   repeat_row(WELL, 4).text, repeat_row("XXXX.XXXXX", 10).text);
    GradedMove buried = judge(&board, "I1u15", cpu_best());
    assert_int_equal(buried.grade, GRADE_BLUNDER);
    assert_string_equal(buried.fault.code, "fault_buried");
    assert_int_equal(judge(&board, "I10r11", cpu_best()).grade, GRADE_BEST);
}

TEST(techniques_are_named_and_plain_moves_have_none) {
    static const struct {
        const char *mode;
        const char *rows;
        const char *move;
        const char *technique;
    } CASES[] = {
        {"ultra", "XXX...XXXX\nXXXX.XXXXX", "O3u3", "technique_set_up"},
        {"ultra", "XXX...XXXX\nXXXX.XXXXX", "O1u3", ""},
        {"marathon", "XXX...XXXX\nXXXX.XXXXX", "O3u3", ""},
        {"ultra", "XXXX......\nXXX...XXXX\nXXXX.XXXXX", "T4d1-spin", "technique_spin_double"},
        {"marathon", "XXX.......\nXX........", "L3u1", "technique_tuck"},
        {"marathon", "X.........\n" WELL "\n" WELL "\n" WELL "\n" WELL, "I10r1", "technique_four"},
        {"marathon", WELL "\n" WELL "\n" WELL, "I10r1", ""},
        {"sprint", "XXXXXX....", "I7u1", "technique_perfect"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Board board = board_read("game: blocks\nmode: %s\nqueue: %c S\nboard:\n%s", CASES[i].mode,
                                 CASES[i].move[0], CASES[i].rows);
        Plan plan = {.line_length = 1, .line = {board_find_move(&board, CASES[i].move)}};
        const char *code = BLOCKS_AI.find_technique(&board.position, &plan).code;
        assert_string_equal(code != NULL ? code : "", CASES[i].technique);
    }
}

TEST(of_two_buried_holes_the_nearer_is_named) {
    Board board = board_read("game: blocks\nqueue: O\nboard:\n"
                             "XXXX.XXXXX\nX.XXXXXXXX\nXXXXX.XXXX\n.XXXXXXXXX\n");
    Plan plan = {0, 1, {board_find_move(&board, "O1u5")}};
    assert_int_equal(blocks_move_facts(&board.position, &plan).buried_hole, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(imagined_pieces_finish_the_bag_that_is_being_dealt),
        cmocka_unit_test(the_bag_of_a_set_position_is_worked_out_from_its_pieces),
        cmocka_unit_test(a_perfect_clear_is_found_and_its_moves_are_legal),
        cmocka_unit_test(the_twist_for_a_triple_is_seen_on_either_side),
        cmocka_unit_test(a_completed_perfect_clear_is_not_faulted),
        cmocka_unit_test(later_turns_never_add_to_a_loss),
        cmocka_unit_test(every_level_of_processor_measures_the_same),
        cmocka_unit_test(a_better_move_that_is_a_tuck_says_so),
        cmocka_unit_test(a_piece_wasted_before_the_finish_costs_one_piece),
        cmocka_unit_test(a_counter_is_no_fault_though_it_would_be_with_nothing_owed),
        cmocka_unit_test(a_hurried_clear_is_no_fault_though_it_would_be_with_little_owed),
        cmocka_unit_test(letting_in_garbage_that_buries_the_stack_is_a_blunder),
        cmocka_unit_test(techniques_are_named_and_plain_moves_have_none),
        cmocka_unit_test(of_two_buried_holes_the_nearer_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
