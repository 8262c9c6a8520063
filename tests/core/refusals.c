// Replays, saves and exports that are wrong in one way each: the fault, the line and the cause.
#include "formats/export.h"
#include "formats/replay.h"
#include "formats/save.h"
#include "games/blocks/game.h"
#include "support/games.h"
#include "support/seat.h"
#include "tools/simulate.h"

typedef struct {
    const char *from;
    const char *to;
    int line;
    const char *cause;
} Damage;

typedef Text Change(const Text *text, const char *from, const char *to);

static Refusal refusal_of(const Text *text) {
    Session session = {0};
    Refusal refusal;
    if (strstr(text->data, "tsubu export") == text->data) {
        assert_false(export_file_read(text->data, text->length, &(ExportFile){0}, &refusal));
    } else if (strstr(text->data, "tsubu save") == text->data) {
        assert_false(save_resume(text->data, text->length, 0, &session, &(bool){0}, &refusal));
    } else {
        assert_false(replay_read(text->data, text->length, &session, &refusal));
    }
    session_close(&session);
    return refusal;
}

// Frees the text.
static void check_damage(Text text, Change *change, const Damage *cases, int count) {
    for (const Damage *damage = cases; damage < cases + count; damage++) {
        Text damaged = change(&text, damage->from, damage->to);
        Refusal refusal = refusal_of(&damaged);
        assert_contains(refusal.error.message, damage->cause);
        assert_int_equal(refusal.error.line, damage->line);
        assert_int_equal(refusal.fault, FAULT_DAMAGED);
        text_free(&damaged);
    }
    text_free(&text);
}

TEST(a_header_that_passes_its_check_must_still_make_sense) {
    static const Damage CASES[] = {
        {"rules: 1\n", "", 2, "\"rules:\" is missing"},
        {"game: blocks\n", "", 3, "\"game:\" is missing"},
        {"mode: marathon\n", "", 4, "\"mode:\" is missing"},
        {"seed: 77\n", "", 5, "\"seed:\" is missing"},
        {"player: unaided\n", "", 6, "\"player:\" is missing"},
        {"handling:", "steering:", 7, "\"handling:\" is missing"},
        {"seed: 77", "seed: -77", 5, "\"-77\" does not belong"},
        {"seed: 77", "seed: 77\nlevel: high", 6, "\"high\" does not belong"},
        {"seed: 77", "seed: 77\nlevel: 0", 6, "\"0\" does not belong"},
        {"seed: 77", "seed: 77\nlevel: 4294967297", 6, "does not belong"},
        {"inputs:", "position:\n| game: blocks\n| board:\n| Q\ninputs:", 11, "unknown cell"},
        {"inputs:", "position:\n| game: stones\n| board:\ninputs:", 8, "does not agree"},
        {"inputs:", "position:\n| game: blocks\n| mode: ultra\n| board:\ninputs:", 8, "not agree"},
    };
    check_damage(golden_file("blocks-unfinished.tsubu"), text_with_new_checksum, CASES,
                 COUNT_OF(CASES));
}

TEST(a_start_from_a_position_has_no_level) {
    static const Damage CASES[] = {{"player:", "level: 2\nplayer:", 9, "does not agree"}};
    seat_load("game: blocks\nboard:\n");
    check_damage(replay_of(seat_session()), text_with_new_checksum, CASES, COUNT_OF(CASES));
}

TEST(inputs_that_no_game_could_have_had_are_refused) {
    static const Damage CASES[] = {
        {"38L", "38:repeat_rate=fast", 9, "does not belong"},
        {"38L", "38:repeat_rate=99999", 9, "does not belong"},
        {"38L", "38粒", 9, "\"粒\" does not belong"},
        {"38L", "38@T11u1", 9, "\"38@T11u1\" does not belong"},
        {"38L", "38@T1u30", 9, "move 1, T1u30, is illegal"},
    };
    check_damage(golden_file("blocks-unfinished.tsubu"), text_replacing, CASES, COUNT_OF(CASES));
}

TEST(an_ending_must_be_whole_and_true) {
    static const Damage CASES[] = {
        {"over=no", "over=yes", 10, "the ending does not agree"},
        {" over=no", "", 10, "part of this line is missing"},
    };
    check_damage(golden_file("cube-unfinished.tsubu"), text_replacing, CASES, COUNT_OF(CASES));
}

TEST(no_move_is_placed_while_a_chain_is_shown) {
    static const Damage CASES[] = {{"0@4u", "0@4u 0@1u", 15, "move 2, 1u, is illegal"}};
    Board board = board_read("game: stones\nqueue: RR GB\nboard:\nRRR...\n");
    seat_start_board(board);
    session_place(seat_session(), board_find_move(&board, "4u"), seat_now());
    check_damage(replay_of(seat_session()), text_replacing, CASES, COUNT_OF(CASES));
}

TEST(a_save_with_a_clock_takes_nothing_back) {
    static const Damage CASES[] = {
        {"clock=1760", "undo=1 clock=1760", 10, "\"undo=1\" does not belong"},
    };
    check_damage(golden_file("stones.save"), text_replacing, CASES, COUNT_OF(CASES));
}

TEST(a_bots_game_is_no_save) {
    Session session;
    assert_true(simulate_session(&(Simulation){.game = &BLOCKS, .max_moves = 2}, 1, &session));
    session.started = true;
    Text text = {0};
    assert_int_equal(save_write_chunk(&session, &text), CHUNK_FIRST);
    assert_contains(refusal_of(&text).error.message, "a bot's game cannot be resumed");
    text_free(&text);
    session_close(&session);
}

TEST(a_game_with_any_practice_option_is_not_saved) {
    static const PracticeOptions LENIENCIES[] = {
        {.no_gravity = true}, {.no_dealing = true}, {.no_time_limit = true}, {.stepwise = true}};
    for (int i = 0; i < COUNT_OF(LENIENCIES); i++) {
        Setup setup = setup_new(&BLOCKS, 0, 1, 1);
        setup.practice = LENIENCIES[i];
        seat_start(&setup);
        assert_int_equal(save_write_chunk(seat_session(), &(Text){0}), CHUNK_NONE);
    }
}

TEST(each_entry_of_an_export_is_checked) {
    static const Damage CASES[] = {
        {"best stones - rush 12345", "best stones - rush", 2, "part of this line is missing"},
        {"12345", "9223372036854775808", 2, "does not belong"},
        {"12345", "9007199254740992", 2, "out of range"},
        {"best stones - rush 12345", "lesson a%zz", 2, "\"a%zz\" does not belong"},
        {"best stones - rush 12345", "lesson a%0D", 2, "a name must be one line"},
        {"best stones - rush 12345", "setting a b%00", 2, "a setting must be one line"},
        {"best stones - rush 12345", "daily cube 2027-01-01 many", 2, "\"many\" does not"},
        {"best stones - rush 12345", "daily cube 2027-02-30 1", 2, "\"2027-02-30\" does not"},
        {"best stones - rush 12345", "drill soon", 2, "\"soon\" does not belong"},
        {"best stones - rush 12345", "drill 1\n| game: stones\n| board:\n| Q", 5, "unknown cell"},
    };
    check_damage(golden_file("everything.export"), text_with_new_checksum, CASES, COUNT_OF(CASES));
    Text text = golden_file("everything.export");
    text_add(&text, "lesson late\n");
    assert_contains(refusal_of(&text).error.message, "\"lesson late\" does not belong");
    text_free(&text);
}

TEST(an_export_has_limits_on_names_settings_and_entries) {
    static char letters[MAX_SETTING_BYTES + 1];
    memset(letters, 'a', sizeof letters);
    ExportWriter writer = {0};
    Refusal refusal;
    Entry setting = {
        .kind = ENTRY_SETTING,
        .name = {letters, MAX_NAME_BYTES + 1},
        .text = {letters, MAX_SETTING_BYTES + 1},
    };
    assert_false(export_file_add(&writer, setting, &refusal));
    assert_contains(refusal.error.message, "1 to 200 bytes");
    setting.name.length--;
    assert_false(export_file_add(&writer, setting, &refusal));
    assert_contains(refusal.error.message, "at most 16384 bytes");
    setting.text.length--;
    assert_true(export_file_add(&writer, setting, &refusal));
    while (
        export_file_add(&writer, (Entry){.kind = ENTRY_LESSON, .name = {letters, 1}}, &refusal)) {
    }
    assert_int_equal(writer.count, MAX_EXPORT_ENTRIES);
    assert_true(export_file_finish(&writer, &refusal));
    Text longer = text_with_new_checksum(&writer.text, "lesson a", "lesson b\nlesson a");
    assert_contains(refusal_of(&longer).error.message, "more than 200000 entries");
    text_free(&longer);
    text_free(&writer.text);
}

TEST(a_refusal_gives_the_page_its_format_and_details) {
    Refusal refusal;
    refuse_word(&refusal, 3, span_of("a\\b"));
    Text json = {0};
    error_write_json(&refusal.error, &json);
    Printed printed = printed_from(&json);
    assert_int_equal(refusal.fault, FAULT_DAMAGED);
    assert_contains(printed.text, "\"format\":\"%s does not belong here\"");
    assert_contains(printed.text, "\"details\":[\"\\\"a\\\\b\\\"\"]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_that_passes_its_check_must_still_make_sense),
        cmocka_unit_test(a_start_from_a_position_has_no_level),
        cmocka_unit_test(inputs_that_no_game_could_have_had_are_refused),
        cmocka_unit_test(an_ending_must_be_whole_and_true),
        cmocka_unit_test(no_move_is_placed_while_a_chain_is_shown),
        cmocka_unit_test(a_save_with_a_clock_takes_nothing_back),
        cmocka_unit_test(a_bots_game_is_no_save),
        cmocka_unit_test(a_game_with_any_practice_option_is_not_saved),
        cmocka_unit_test(each_entry_of_an_export_is_checked),
        cmocka_unit_test(an_export_has_limits_on_names_settings_and_entries),
        cmocka_unit_test(a_refusal_gives_the_page_its_format_and_details),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
