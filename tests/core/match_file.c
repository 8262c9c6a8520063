// Match files and drafts: they play again, and what is cut or damaged is refused.
#include "formats/recording.h"
#include "games/blocks/game.h"
#include "games/stones/game.h"
#include "support/games.h"
#include "support/matches.h"
#include "tools/duel.h"

static void assert_same_match(const MatchLog *a, const MatchLog *b) {
    Text first = match_text(a);
    Text second = match_text(b);
    assert_string_equal(first.data, second.data);
    text_free(&first);
    text_free(&second);
}

static void assert_reads_as(const char *text, const MatchLog *expected) {
    Recording recording;
    Refusal refusal;
    if (!recording_read(text, strlen(text), &recording, &refusal)) {
        fail_msg("line %d: %s", refusal.error.line, refusal.error.message);
    }
    assert_true(recording.is_match);
    assert_same_match(&recording.match, expected);
    recording_close(&recording);
}

static Refusal refusal_of(const char *text, size_t count) {
    MatchLog log;
    Refusal refusal;
    assert_false(match_file_read(text, count, &log, &refusal));
    match_log_close(&log);
    return refusal;
}

static MatchLog golden_match(const char *name) {
    Text text = golden_file(name);
    MatchLog log;
    Refusal refusal;
    assert_true(match_file_read(text.data, text.length, &log, &refusal));
    text_free(&text);
    return log;
}

TEST(a_match_of_several_rounds_reads_back) {
    for (const Game *const *game = VERSUS_GAMES; *game != NULL; game++) {
        MatchLog log = match_played(*game, 2, 1, UINT64_MAX, 2);
        assert_true(log.round_count >= 2 && match_log_winner(&log) != SIDE_NONE);
        Text text = match_text(&log);
        assert_reads_as(text.data, &log);
        text_free(&text);
        match_log_close(&log);
    }
}

TEST(stored_matches_keep_their_results) {
    MatchLog blocks = golden_match("matches/blocks.tsubu");
    assert_int_equal(match_log_winner(&blocks), SIDE_LEFT);
    assert_int_equal(match_log_totals(&blocks, SIDE_RIGHT).taken, 19);
    MatchLog stones = golden_match("matches/stones.tsubu");
    assert_int_equal(match_log_winner(&stones), SIDE_RIGHT);
    assert_int_equal(match_log_totals(&stones, SIDE_LEFT).taken, 60);
    match_log_close(&blocks);
    match_log_close(&stones);
}

TEST(an_unfinished_round_and_a_forfeit_read_back) {
    MatchLog log = match_between_people(&BLOCKS, 5, 2);
    match_log_advance(&log, 700);
    match_log_perform(&log, SIDE_RIGHT, INPUT_PRESS, BUTTON_DROP, 0);
    match_log_forfeit(&log, SIDE_RIGHT);
    match_log_next_round(&log);
    match_log_perform(&log, SIDE_LEFT, INPUT_HANDLING, DAS_MS, 80);
    match_log_advance(&log, 12345);
    Text text = match_text(&log);
    assert_contains(text.data, "clock 700 forfeit=right winner=left ");
    assert_reads_as(text.data, &log);
    text_free(&text);
    match_log_close(&log);
}

TEST(a_match_that_went_through_mail_reads) {
    MatchLog log = golden_match("matches/stones.tsubu");
    Text text = match_text(&log);
    Text mail = {0};
    text_add(&mail, "Look at this one:\r\n\r\n> ");
    for (const char *at = text.data; *at != '\0'; at++) {
        text_add(&mail, *at == '\n' ? "\r\n> " : (char[]){*at, '\0'});
    }
    text_add(&mail, "\r\n\r\nSee you\r\n");
    assert_reads_as(mail.data, &log);
    text_free(&mail);
    text_free(&text);
    match_log_close(&log);
}

TEST(a_file_cut_anywhere_is_refused_as_cut) {
    Text text = golden_file("matches/blocks.tsubu");
    for (size_t count = strlen("tsubu match 1\n"); count + 1 < text.length; count += 7) {
        assert_int_equal(refusal_of(text.data, count).fault, FAULT_CUT);
    }
    text_free(&text);
}

TEST(any_changed_digit_is_refused_at_its_line) {
    Text text = golden_file("matches/blocks.tsubu");
    const char *body = strstr(text.data, "\nleft 3");
    int line = 1;
    for (char *at = text.data; *at != '\0'; line += *at++ == '\n') {
        if (at > body && *at >= '0' && *at < '9' && (at - body) % 5 == 0) {
            ++*at;
            Refusal refusal = refusal_of(text.data, text.length);
            assert_int_equal(refusal.fault, FAULT_DAMAGED);
            assert_int_equal(refusal.error.line, line);
            --*at;
        }
    }
    text_free(&text);
}

TEST(what_a_later_version_adds_is_named_as_newer) {
    static const char *const CHANGES[][2] = {{"match 1", "match 2"},
                                             {"wins: 1", "wins: 8"},
                                             {"level:4", "level:11"},
                                             {"blocks", "cube"}};
    Text text = golden_file("matches/blocks.tsubu");
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Text changed = text_with_new_checksum(&text, CHANGES[i][0], CHANGES[i][1]);
        assert_int_equal(refusal_of(changed.data, changed.length).fault, FAULT_NEWER);
        text_free(&changed);
    }
    text_free(&text);
}

static void assert_draft_reads(Span text, Millis clock, int rounds) {
    MatchLog read;
    Refusal refusal;
    assert_true(match_draft_read(text.start, text.length, &read, &refusal));
    assert_int_equal(match_log_round(&read)->clock, clock);
    assert_int_equal(read.round_count, rounds);
    match_log_close(&read);
}

TEST(a_draft_only_grows_and_one_that_is_cut_loses_only_its_last_stretch) {
    MatchLog log = match_between_people(&STONES, 9, 2);
    MatchDraft draft = {0};
    Random random = random_new(9, STREAM_PLAYER);
    while (log.round_count < 3) {
        assert_true(match_draft_update(&draft, &log));
        assert_false(match_draft_update(&draft, &log));
        size_t length = draft.text.length;
        Millis clock = match_log_round(&log)->clock;
        int rounds = log.round_count;
        if (match_log_round(&log)->is_over) {
            match_log_next_round(&log);
            continue;
        }
        match_log_perform(&log, (Side)random_below(&random, SIDE_COUNT), INPUT_PRESS, BUTTON_DOWN,
                          0);
        match_log_advance(&log, clock + 1 + random_below(&random, 4000));
        MatchDraft next = draft;
        next.text = (Text){0};
        text_add(&next.text, draft.text.data);
        match_draft_update(&next, &log);
        assert_memory_equal(next.text.data, draft.text.data, length);
        assert_draft_reads((Span){next.text.data, next.text.length - 2}, clock, rounds);
        assert_draft_reads(span_of(next.text.data), match_log_round(&log)->clock, rounds);
        match_draft_free(&next);
        if (match_log_is_over(&log)) {
            break;
        }
    }
    assert_true(log.round_count >= 2);
    match_draft_free(&draft);
    match_log_close(&log);
}

TEST(a_win_rate_has_wilsons_interval) {
    WinRate rate = win_rate(130, 0, 200);
    assert_float_equal(rate.low, 0.5816, 0.0001);
    assert_float_equal(rate.high, 0.7127, 0.0001);
    assert_float_equal(win_rate(1, 2, 4).share, 0.5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_of_several_rounds_reads_back),
        cmocka_unit_test(stored_matches_keep_their_results),
        cmocka_unit_test(an_unfinished_round_and_a_forfeit_read_back),
        cmocka_unit_test(a_match_that_went_through_mail_reads),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_as_cut),
        cmocka_unit_test(any_changed_digit_is_refused_at_its_line),
        cmocka_unit_test(what_a_later_version_adds_is_named_as_newer),
        cmocka_unit_test(a_draft_only_grows_and_one_that_is_cut_loses_only_its_last_stretch),
        cmocka_unit_test(a_win_rate_has_wilsons_interval),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
