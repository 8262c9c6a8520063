// Entries of an export, headers of a replay and keys of a position: each wrong word is named.
#include "formats/export.h"
#include "formats/replay.h"
#include "formats/training_log.h"
#include "support/pastes.h"

typedef struct {
    const char *lines;
    Fault fault;
    int line;
    const char *cause;
} Case;

static Text file_of(const char *first, const char *lines, const char *last) {
    Text whole = {0};
    text_printf(&whole, "%s\n%s\n%s\n", first, lines, last);
    return text_with_checks(printed_from(&whole).text, NULL);
}

TEST(a_wrong_entry_of_an_export_is_refused_at_its_line) {
    static const Case CASES[] = {
        {"best marbles - sprint 1", FAULT_NEWER, 2, "newer version"},
        {"best blocks - relay 1", FAULT_NEWER, 2, "newer version"},
        {"daily cube today 48", FAULT_DAMAGED, 2, "\"today\" does not belong"},
        {"setting a%z 1", FAULT_DAMAGED, 2, "\"a%z\" does not belong"},
        {"mark a%z 1", FAULT_DAMAGED, 2, "\"a%z\" does not belong"},
        {"mark trained yes", FAULT_DAMAGED, 2, "\"yes\" does not belong"},
        {"study a%z 1", FAULT_DAMAGED, 2, "\"a%z\" does not belong"},
        {"study abc now", FAULT_DAMAGED, 2, "\"now\" does not belong"},
        {"study ABC 1", FAULT_DAMAGED, 2, "\"ABC\" does not belong"},
        {"study a/b 1", FAULT_DAMAGED, 2, "\"a/b\" does not belong"},
        {"study abcdefghijklmnopqrstuvwxy 1", FAULT_DAMAGED, 2, "does not belong"},
        {"training a 1\n| 1 1 cube drill -\n| 1 x cube drill -", FAULT_DAMAGED, 4, "\"x\""},
        {"training a 1\n| 1 1 cube exam -", FAULT_NEWER, 3, "newer version"},
        {"playing 1 -\n| tsubu save 1", FAULT_CUT, 3, "cut short"},
        {"playing 1 -\n| tsubu export 1", FAULT_UNREADABLE, 3, "begin with \"tsubu save 1\""},
        {"end =\nlesson first-chain", FAULT_DAMAGED, 3, "\"lesson first-chain\" does not belong"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text file = file_of("tsubu export 1", CASES[i].lines, "end =");
        ExportFile contents;
        Refusal refusal;
        assert_false(export_file_read(file.data, file.length, &contents, &refusal));
        assert_refusal_is(&refusal, CASES[i].fault, CASES[i].line, CASES[i].cause);
        text_free(&file);
    }
}

TEST(a_match_given_as_an_export_is_sent_to_where_it_opens) {
    ExportFile contents;
    Refusal refusal;
    const char *text = "tsubu match 1\n";
    assert_false(export_file_read(text, strlen(text), &contents, &refusal));
    assert_refusal_is(&refusal, FAULT_UNREADABLE, 1, "tsubu verify");
}

TEST(a_setting_comes_back_whatever_it_says) {
    static const char *const VALUES[] = {"`", "a`", "`a`", "```", "> a", "=123456"};
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        ExportWriter writer = {0};
        Refusal refusal;
        Entry entry = {.kind = ENTRY_SETTING, .name = span_of("key"), .text = span_of(VALUES[i])};
        assert_true(export_file_add(&writer, entry, &refusal));
        assert_true(export_file_finish(&writer, &refusal));
        ExportFile contents;
        assert_true(export_file_read(writer.text.data, writer.text.length, &contents, &refusal));
        assert_string_equal(contents.entries[0].text.start, VALUES[i]);
        export_file_free(&contents);
        text_free(&writer.text);
    }
}

TEST(a_theme_that_this_version_lacks_is_passed_over) {
    Span page = span_of("5 1 stones puzzle - 7 1200 1 900 juggling\n");
    TrainingEvent event;
    Refusal refusal;
    assert_true(training_event_read(&page, &event, &refusal));
    assert_int_equal(event.puzzle.rating, 1200);
    assert_int_equal(training_event_themes(&event), 0);
}

TEST(a_wrong_line_of_a_replay_is_refused_there) {
    static const Case CASES[] = {
        {"mode: relay\nseed: 1\nplayer: bot\ninputs: =", FAULT_NEWER, 4, "newer version"},
        {"mode: ultra\nseed: 1\nplayer: team\ninputs: =", FAULT_NEWER, 6, "newer version"},
        {"mode: ultra\nseed: 1\nplayer: bot\ninputs: =", FAULT_CUT, 7, "cut short"},
        {"mode: ultra\nseed: 1\nplayer: bot\ninputs: =\nend clock=0 moves=0 score=0 over=maybe =",
         FAULT_DAMAGED, 8, "\"over=maybe\" does not belong"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text file = file_of("tsubu replay 1\nrules: 1\ngame: blocks", CASES[i].lines, "");
        Session session;
        Refusal refusal;
        assert_false(replay_read(file.data, file.length - 1, &session, &refusal));
        assert_refusal_is(&refusal, CASES[i].fault, CASES[i].line, CASES[i].cause);
        session_close(&session);
        text_free(&file);
    }
}

TEST(a_wrong_key_of_a_position_is_refused_at_its_line) {
    // The wrong key is always on the third line.
    static const char *const CASES[][2] = {
        {"game: blocks\n\nmode: relay", "\"relay\""},
        {"game: blocks\n\nturns: third", "\"half\" or \"quarter\", not \"third\""},
        {"game: blocks\n\nscore: lots", "\"lots\""},
        {"game: blocks\n\ncombo: 10000", "\"10000\""},
        {"game: blocks\n\nbag: T Q", "\"Q\""},
        {"game: blocks\nmode: dig\ngarbage: some", "\"some\""},
        {"game: blocks\nmode: versus\ngarbage: -1", "\"-1\""},
        {"game: blocks\nmode: versus\ngarbage-later: 3\ngarbage: 2", "\"3\""},
        {"game: stones\nmode: survival\ngarbage: some", "\"some\""},
        {"game: stones\nmode: survival\nwave: next", "\"next\""},
        {"game: stones\nmode: versus\ntarget-points: 0", "\"0\""},
        {"game: stones\nmode: versus\nleftover: 70", "\"70\""},
        {"game: stones\nmode: versus\nall-clear: 2", "\"2\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text = {0};
        text_printf(&text, "%s\nboard:\n", CASES[i][0]);
        Puzzle puzzle;
        Error error;
        assert_false(puzzle_read(text.data, text.length, &puzzle, &error));
        assert_contains(error.message, CASES[i][1]);
        assert_int_equal(error.line, 3);
        text_free(&text);
    }
}

TEST(the_price_of_nuisance_is_written_once_it_has_fallen) {
    Board board = board_read("game: stones\nmode: versus\ntarget-points: 52\nboard:");
    assert_contains(position_text(board.game, &board.position).text, "target-points: 52\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_entry_of_an_export_is_refused_at_its_line),
        cmocka_unit_test(a_match_given_as_an_export_is_sent_to_where_it_opens),
        cmocka_unit_test(a_setting_comes_back_whatever_it_says),
        cmocka_unit_test(a_theme_that_this_version_lacks_is_passed_over),
        cmocka_unit_test(a_wrong_line_of_a_replay_is_refused_there),
        cmocka_unit_test(a_wrong_key_of_a_position_is_refused_at_its_line),
        cmocka_unit_test(the_price_of_nuisance_is_written_once_it_has_fallen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
