// Studies from what users paste: positions, links, replays and study files.
#include "formats/study_import.h"

#include "formats/match_file.h"
#include "formats/replay.h"
#include "games/blocks/game.h"
#include "support/games.h"
#include "support/pastes.h"

#define PON2 "https://24ik.github.io/pon2/?"

enum {
    SEED = 77,
};

static Study pasted(const char *text) {
    Study study;
    Notes notes = {0};
    Error error;
    if (!study_read_pasted(text, strlen(text), SEED, &study, &notes, &error)) {
        fail_msg("line %d: %s", error.line, error.message);
    }
    assert_only_note(&notes, NULL);
    return study;
}

static int count_of_kind(const Study *study, StepKind kind) {
    int count = 0;
    for (int i = 0; i < study->count; i++) {
        count += study->steps[i].kind == kind;
    }
    return count;
}

TEST(a_study_is_one_position_until_it_holds_anything_more) {
    Study study = pasted("game: blocks\nqueue: T\nboard:");
    assert_int_equal(study.seed, SEED);
    assert_true(study_is_one_position(&study));
    assert_true(remark_set(&study.title, span_of("Mine"), MAX_TITLE_BYTES, 1));
    assert_false(study_is_one_position(&study));
    study_free(&study);

    // Two pages; a T that locks; one that does not; the comment "a".
    static const char *const LINKS[] = {"v115@vhBAgHAAA", "v115@vhA1OJ", "v115@vhA1On",
                                        "v115@vhAAgWBABBAAA"};
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        study = pasted(LINKS[i]);
        assert_false(study_is_one_position(&study));
        study_free(&study);
    }
}

TEST(a_records_pairs_become_moves_and_its_nuisance_a_page) {
    Study study = pasted(PON2 "steps=rg1Nby2No0_0_0_0_0_1opp3N");
    static const StepKind KINDS[] = {STEP_PAGE, STEP_MOVE, STEP_PAGE, STEP_MOVE};
    assert_int_equal(study.count, COUNT_OF(KINDS));
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(study.steps[i].kind, KINDS[i]);
        assert_int_equal(study.steps[i].shows_move, i < 3);
    }
    assert_int_equal(study_line_end(&study), 3);
    study_free(&study);
}

TEST(the_moves_that_come_with_a_puzzle_are_hidden) {
    Study study = pasted(PON2 "field=0_rr....&steps=rr3N&goal=_0");
    assert_int_equal(study.count, 2);
    assert_true(study.steps[1].is_hidden);
    assert_false(study.steps[0].is_hidden || study.steps[0].shows_move);
    assert_int_equal(study_line_end(&study), 0);
    const StudyStep *answer = &study.steps[1];
    assert_true(goal_is_met(study_game(&study), &answer->puzzle.goal, &answer->progress,
                            &answer->puzzle.position));
    study_free(&study);
}

TEST(a_study_file_keeps_its_own_seed) {
    Study study =
        study_with_steps("blocks", "page\n| game: blocks\n| queue: T\n| board:\nmove T1u1\n");
    Text file = {0};
    study_write(&study, STUDY_TO_SHARE, &file);
    Study again = pasted(file.data);
    assert_int_equal(again.seed, 1);
    assert_int_equal(again.count, 2);
    text_free(&file);
    study_free(&again);
    study_free(&study);
}

TEST(a_replay_becomes_its_moves_with_the_points_that_the_keys_earned) {
    Setup setup = setup_new(&BLOCKS, 0, 1, 5);
    Session session;
    session_open(&session, &setup, 0);
    session_start(&session, 0);
    for (Millis now = 1000; session.run.play.position.moves < 3; now += 1000) {
        session_press(&session, BUTTON_DROP, now);
        session_release(&session, BUTTON_DROP, now + 50);
    }
    Text replay = replay_of(&session);
    Study study = pasted(replay.data);
    const Position *played = &session.run.play.position;
    const Position *last = &study.steps[study.count - 1].puzzle.position;
    assert_int_equal(study.seed, 5);
    assert_int_equal(study.count, 4);
    assert_int_equal(count_of_kind(&study, STEP_MOVE), 3);
    assert_true(played->score > 0);
    assert_int_equal(last->score, played->score);
    assert_string_equal(position_rows(&BLOCKS, last).text, position_rows(&BLOCKS, played).text);
    study_free(&study);
    text_free(&replay);
    session_close(&session);
}

TEST(a_board_on_which_a_rivals_garbage_has_landed_becomes_a_page) {
    Text file = golden_file("matches/stones.tsubu");
    MatchLog log;
    Refusal refusal;
    assert_true(match_file_read(file.data, file.length, &log, &refusal));
    Text replay = {0};
    match_file_write_side(&log, 0, SIDE_LEFT, &replay);
    Session session;
    assert_true(replay_read(replay.data, replay.length, &session, &refusal));
    Study study = pasted(replay.data);
    const Game *game = study_game(&study);
    assert_int_equal(study.count, session.run.play.position.moves + 1);
    assert_true(count_of_kind(&study, STEP_PAGE) > 1 && count_of_kind(&study, STEP_MOVE) > 1);
    assert_string_equal(position_rows(game, &study.steps[study.count - 1].puzzle.position).text,
                        position_rows(game, &session.run.play.position).text);
    study_free(&study);
    session_close(&session);
    text_free(&replay);
    match_log_close(&log);
    text_free(&file);
}

TEST(a_refusal_is_that_of_the_kind_of_text) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"tsubu study 1\ngame: blocks\n", 2, "cut short"},
        {"tsubu replay 2\n", 1, "newer version"},
        {"v115@vh", 0, "cut off"},
        {"\ngame: marbles\nboard:", 2, "\"marbles\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Study study;
        Notes notes = {0};
        Error error;
        const char *text = CASES[i].text;
        assert_false(study_read_pasted(text, strlen(text), SEED, &study, &notes, &error));
        assert_contains(error.message, CASES[i].cause);
        assert_int_equal(error.line, CASES[i].line);
        assert_int_equal(study.count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_study_is_one_position_until_it_holds_anything_more),
        cmocka_unit_test(a_records_pairs_become_moves_and_its_nuisance_a_page),
        cmocka_unit_test(the_moves_that_come_with_a_puzzle_are_hidden),
        cmocka_unit_test(a_study_file_keeps_its_own_seed),
        cmocka_unit_test(a_replay_becomes_its_moves_with_the_points_that_the_keys_earned),
        cmocka_unit_test(a_board_on_which_a_rivals_garbage_has_landed_becomes_a_page),
        cmocka_unit_test(a_refusal_is_that_of_the_kind_of_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
