// Match files whose checks hold but whose words are wrong, as another program might write them.
#include "games/stones/game.h"
#include "support/games.h"
#include "support/matches.h"
#include "support/pastes.h"

// No piece lands, so every clock line's check covers two empty boards.
static const char SAMPLE[] = "tsubu match 1\nrules: 1\ngame: stones\nseed: 5\nwins: 2\n"
                             "played: online\nbegan: 1000\n"  // 6, 7
                             "left: person\nname: 'Ann%20B\n" // 8, 9
                             "handling: repeat_delay=170 repeat_rate=50 soft_drop=33\n"
                             "right: level:3\n" // 11
                             "handling: repeat_delay=160 repeat_rate=50 soft_drop=33\n"
                             "rounds: =\n"                             // 13
                             "left 300L 60l =\n"                       // 14
                             "clock 500 =\n"                           // 15
                             "clock 700 forfeit=right winner=left =\n" // 16
                             "round 2 =\n"                             // 17
                             "clock 100 forfeit=right winner=left =\n" // 18
                             "end winner=left =\n";

typedef struct {
    const char *from, *to;
    int line;
    const char *cause;
} Change;

static Text sample_with(const char *from, const char *to) {
    MatchLog fresh = match_between_people(&STONES, 5, 2);
    Text lines = {0};
    text_add(&lines, SAMPLE);
    Text changed = text_replacing(&lines, from, to);
    Text file = text_with_checks(changed.data, &fresh.match);
    text_free(&changed);
    text_free(&lines);
    match_log_close(&fresh);
    return file;
}

static void assert_refused(const Change *changes, int count, Fault fault, const char *usual) {
    for (const Change *change = changes; change < changes + count; change++) {
        Text file = sample_with(change->from, change->to);
        MatchLog log;
        Refusal refusal;
        if (match_file_read(file.data, file.length, &log, &refusal)) {
            fail_msg("it was read with %s", change->to);
        }
        assert_refusal_is(&refusal, fault, change->line, change->cause ? change->cause : usual);
        match_log_close(&log);
        text_free(&file);
    }
}

TEST(the_sample_reads_with_the_senders_words_after_it) {
    Text file = sample_with("end winner=left =\n", "end winner=left =\ngood game\n");
    MatchLog log;
    Refusal refusal;
    assert_true(match_file_read(file.data, file.length, &log, &refusal));
    assert_int_equal(log.round_count, 2);
    assert_int_equal(match_log_winner(&log), SIDE_LEFT);
    match_log_close(&log);
    text_free(&file);
}

TEST(the_header_is_read_without_playing_the_rounds) {
    Text file = sample_with("clock 500", "clock soon");
    MatchSetup setup;
    Refusal refusal;
    assert_true(match_file_read_setup(file.data, file.length, &setup, &refusal));
    assert_true(setup.game == &STONES && setup.is_online);
    assert_int_equal(setup.began_at, 1000);
    assert_string_equal(setup.contestants[SIDE_LEFT].name.text, "Ann B");
    assert_false(match_file_read_setup(file.data, strlen("tsubu match 1\n"), &setup, &refusal));
    assert_refusal_is(&refusal, FAULT_CUT, 1, "cut short");
    assert_false(match_file_read_setup("tsubu study 1\n", 14, &setup, &refusal));
    assert_refusal_is(&refusal, FAULT_UNREADABLE, 1, "this is a study");
    text_free(&file);
}

TEST(a_name_that_ends_as_inline_code_does_reads_back) {
    MatchLog log = match_between_people(&STONES, 5, 2);
    log.setup.contestants[SIDE_RIGHT].name = (PlayerName){"`Bo`"};
    Text file = match_text(&log);
    MatchSetup setup;
    Refusal refusal;
    assert_true(match_file_read_setup(file.data, file.length, &setup, &refusal));
    assert_string_equal(setup.contestants[SIDE_RIGHT].name.text, "`Bo`");
    text_free(&file);
    match_log_close(&log);
}

TEST(what_this_version_lacks_needs_a_newer_one) {
    static const Change CHANGES[] = {
        {"game: stones", "game: marbles", 3, NULL},
        {"game: stones", "game: cube", 3, NULL},
        {"wins: 2", "wins: 0", 5, NULL},
        {"wins: 2", "wins: 8", 5, NULL},
        {"wins: 2", "wins: 2\nturns: half", 6, NULL},
        {"wins: 2", "wins: 2\nturns: third", 6, NULL},
        {"online", "abroad", 6, NULL},
        {"left: person", "left: team", 8, NULL},
        {"repeat_delay=170", "spin=170", 10, NULL},
        {"level:3", "level:99", 11, NULL},
        {"rounds: =", "sets: =", 13, NULL},
        {"round 2", "break 2", 17, NULL},
    };
    assert_refused(CHANGES, COUNT_OF(CHANGES), FAULT_NEWER, "needs a newer version");
}

TEST(a_wrong_or_missing_word_is_named) {
    static const Change CHANGES[] = {
        {"rules: 1\n", "", 2, "\"rules:\" is missing"},
        {"seed: 5\n", "", 4, "\"seed:\" is missing"},
        {"seed: 5", "seed: five", 4, "\"five\" does not belong"},
        {"wins: 2\n", "", 5, "\"wins:\" is missing"},
        {"began: 1000", "began: today", 7, "\"today\" does not belong"},
        {"left: person\n", "", 8, "\"left:\" is missing"},
        {"'Ann%20B", "Ann", 9, "\"Ann\" does not belong"},
        {"'Ann%20B", "'Ann%2", 9, "\"'Ann%2\" does not belong"},
        {"60l", "60q", 14, "\"60q\" does not belong"},
        {"60l", "60@3u", 14, "\"60@3u\" does not belong"},
        {"60l", "60!12", 14, "\"60!12\" does not belong"},
        {"clock 500", "clock soon", 15, "\"soon\" does not belong"},
        {"clock 500 =", "clock 500", 15, "fails its check"},
        {"end winner=left =", "end winner=left =\nround 3 =", 20, "\"round 3\" does not belong"},
    };
    assert_refused(CHANGES, COUNT_OF(CHANGES), FAULT_DAMAGED, NULL);
}

TEST(a_line_that_the_play_does_not_bear_out_is_refused) {
    static const Change CHANGES[] = {
        {"clock 500", "clock 350", 15, NULL},
        {"clock 500", "clock 500 winner=left", 15, NULL},
        {"clock 500", "clock 500 forfeit=nobody", 15, NULL},
        {"clock 500 =", "round 2 =", 15, NULL},
        {"clock 700 forfeit=right winner=left", "clock 400", 16, NULL},
        {"700 forfeit=right winner=left", "700 forfeit=right winner=right", 16, NULL},
        {"700 forfeit=right winner=left", "700 forfeit=right", 16, NULL},
        {"700 forfeit=right winner=left", "700", 17, NULL},
        {"round 2", "round two", 17, NULL},
        {"round 2", "round 3", 17, NULL},
        {"round 2 =", "left 0L =\nclock 700 winner=left =", 18, NULL},
        {"end winner=left", "round 3", 19, NULL},
        {"end winner=left", "end winner=none", 19, NULL},
        {"end winner=left", "end", 19, NULL},
    };
    assert_refused(CHANGES, COUNT_OF(CHANGES), FAULT_DAMAGED, "does not agree with the match");
}

TEST(a_match_without_its_ending_is_cut_short_unless_it_is_a_draft) {
    static const Change CHANGES[] = {
        {"end winner=left =\n", "", 18, NULL},
        {"end winner=left =\n", "end win", 19, NULL},
    };
    assert_refused(CHANGES, COUNT_OF(CHANGES), FAULT_CUT, "cut short");

    Text draft = sample_with("end winner=left =\n", "");
    MatchLog log;
    Refusal refusal;
    assert_true(match_draft_read(draft.data, draft.length, &log, &refusal));
    assert_int_equal(match_log_winner(&log), SIDE_LEFT);
    match_log_close(&log);
    assert_false(match_draft_read(draft.data, strlen("tsubu mat"), &log, &refusal));
    assert_refusal_is(&refusal, FAULT_UNREADABLE, 1, "does not begin with \"tsubu match 1\"");
    match_log_close(&log);
    text_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_with_the_senders_words_after_it),
        cmocka_unit_test(the_header_is_read_without_playing_the_rounds),
        cmocka_unit_test(what_this_version_lacks_needs_a_newer_one),
        cmocka_unit_test(a_wrong_or_missing_word_is_named),
        cmocka_unit_test(a_line_that_the_play_does_not_bear_out_is_refused),
        cmocka_unit_test(a_match_without_its_ending_is_cut_short_unless_it_is_a_draft),
        cmocka_unit_test(a_name_that_ends_as_inline_code_does_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
