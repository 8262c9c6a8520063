// Links, positions, replays and exports that went through chat or mail: read whole, or refused.
#include "formats/export.h"
#include "formats/links.h"
#include "formats/position_text.h"
#include "formats/replay.h"
#include "support/games.h"

#include <jansson.h>

#define FIELD "https://www.puyop.com/s/g0o818k4o"
#define QUEUED FIELD "_hC6a"
#define TALL "https://www.puyop.com/s/a9ajqhirja9ajqhirja9ajqhirja9ajqhirjaio"
#define LONG TALL "_hC6a1a2b3c4d5e6g7h8i9jakblcmdneo0o1o2o3oaoboco"
#define FUMEN "v115@VhwwAeAtAewhAeglwhQ4AeAtAeglwwAtwwJe6LYXAF?LDmClcJSAVzbSAVG88AYP88AZ+qBA"
#define ZERO_WIDTH_SPACE "\u200B"

typedef struct {
    const char *before;
    const char *line_start;
    const char *after;
} Envelope;

static const Envelope ENVELOPES[] = {
    {"```\n", "", "```\n"},
    {"Look:\n```text\n", "", "```\nwhat now?"},
    {"~~~\n", "", "~~~\n"},
    {"", "> ", ""},
    {"On Monday, Sam wrote:\n", "> > ", ">\n\nI see.\n"},
    {"Hi Sam,\n\nWell... try this one.\n\n", "", "\nThanks,\nKim\n"},
    {"From: kim@example.com\nSubject: a puzzle\n\n", "", "-- \nKIM\nTel: 555-0100\n"},
    {"こんにちは。\n", "    ", "どうでしょう？\n山田\n"},
    {"[12:30] Kim\nHere is my board:\n", "", "\nThanks :)\n"},
    {"", "", "good luck\n"},
    {"", "", "\nSorry, it is hard...\n\U0001F44D\n"},
    {ZERO_WIDTH_SPACE, "\u2060\u200E", "\u200D\u00AD"},
};

// Each of these gives a text that the caller frees.

static Text enveloped(const char *text, Envelope envelope) {
    Text out = {0};
    text_add(&out, envelope.before);
    for (Span rest = span_of(text); rest.length > 0;) {
        Span line = span_take_until(&rest, '\n');
        text_printf(&out, "%s%.*s\n", envelope.line_start, (int)line.length, line.start);
    }
    text_add(&out, envelope.after);
    return out;
}

// As mail does, at a space where there is one; or as a terminal does, at the very column.
static Text wrapped(const char *text, size_t width, bool at_spaces) {
    Text out = {0};
    for (Span rest = span_of(text); rest.length > 0;) {
        Span line = span_take_until(&rest, '\n');
        while (line.length > width) {
            size_t length = width;
            while (at_spaces && length > 0 && line.start[length - 1] != ' ') {
                length--;
            }
            length = length == 0 ? width : length;
            text_printf(&out, "%.*s\n", (int)length, line.start);
            line = (Span){line.start + length, line.length - length};
        }
        text_printf(&out, "%.*s\n", (int)line.length, line.start);
    }
    return out;
}

static Text inserting(const char *text, size_t at, const char *extra) {
    Text out = {0};
    text_printf(&out, "%.*s%s%s", (int)at, text, extra, text + at);
    return out;
}

// The position text of a link or a position, or "!", the line and the cause of its refusal.
static Printed reading_of(const char *text) {
    Puzzle puzzle;
    Error error;
    if (puzzle_read_pasted(text, strlen(text), &puzzle, &error)) {
        return position_text(puzzle.game, &puzzle.position);
    }
    Text refusal = {0};
    text_printf(&refusal, "!%d: %s", error.line, error.message);
    return printed_from(&refusal);
}

// Frees the text.
static void assert_reads_like(Text text, const char *plain) {
    Printed expected = reading_of(plain);
    Printed actual = reading_of(text.data);
    assert_int_not_equal(expected.text[0], '!');
    if (strcmp(actual.text, expected.text) != 0) {
        fail_msg("%s\nwas read as\n%s", text.data, actual.text);
    }
    text_free(&text);
}

// Frees the text.
static void assert_nothing_is_invented(Text text, const char *plain) {
    if (reading_of(text.data).text[0] == '!') {
        text_free(&text);
    } else {
        assert_reads_like(text, plain);
    }
}

static const char *const LINKS[] = {
    FIELD,
    QUEUED,
    TALL,
    LONG,
    FUMEN,
    "https://ishikawapuyo.net/simu/pn.html?3r0p90_A1__u02",
    "https://puyonexus.com/chainsim/?chain=400000457000",
};

TEST(punctuation_and_words_around_a_link_are_no_part_of_it) {
    static const char *const AROUND[][2] = {
        {"", "."},
        {"", ", or not"},
        {"", "!!"},
        {"", "?"},
        {"(", ")."},
        {"", "。"},
        {"「", "」です"},
        {"これ", "を見て！"},
        {"Try this: ", ""},
        {"**", "**"},
        {"`", "`"},
        {"<", "|my chain>"},
        {"||", "||"},
        {"", " Thanks"},
        {"", " :)"},
        {"", " 3連鎖です"},
        {"", " #puzzle"},
        {"", "\U0001F44D"},
        {"Hi,\n\n> ", "\n\nThanks,\nKim"},
        {"```\n", "\n```"},
        {"", "\nhttps://example.com/"},
    };
    for (int link = 0; link < COUNT_OF(LINKS); link++) {
        for (int i = 0; i < COUNT_OF(AROUND); i++) {
            Text text = {0};
            text_printf(&text, "%s%s%s", AROUND[i][0], LINKS[link], AROUND[i][1]);
            bool is_after_goal = strstr(LINKS[link], "__") != NULL && AROUND[i][1][0] == '\n';
            (is_after_goal ? assert_nothing_is_invented : assert_reads_like)(text, LINKS[link]);
        }
    }
}

TEST(a_word_after_a_link_is_left_out_or_named) {
    static const char *const WORDS[] = {"lol", "what do you think", "3u", "5 chain", "w", "Bob"};
    for (int link = 0; link < COUNT_OF(LINKS); link++) {
        for (int i = 0; i < 2 * COUNT_OF(WORDS); i++) {
            Text text = {0};
            text_printf(&text, "%s%c%s", LINKS[link], i % 2 == 0 ? ' ' : '\n', WORDS[i / 2]);
            assert_nothing_is_invented(text, LINKS[link]);
        }
    }
    assert_string_equal(reading_of(FIELD " lol").text, reading_of(FIELD).text);
    assert_string_equal(reading_of(QUEUED "\nlol").text, reading_of(QUEUED).text);
    assert_contains(reading_of(FIELD "\nlol").text, "\"lol\" may or may not be part");
    assert_contains(reading_of(TALL "_ hC.").text, "\"hC\" may or may not be part");
    assert_contains(reading_of(FIELD "_hC 6a").text, "\"6a\" may or may not be part");
}

TEST(a_link_that_chat_has_shortened_or_damaged_is_refused) {
    assert_contains(reading_of(FIELD "...").text, "cut off");
    assert_contains(reading_of(FIELD "\u2026").text, "character \"\u2026\"");
    assert_contains(reading_of(FIELD "粒18k4o").text, "character \"粒\"");
    assert_contains(reading_of(FIELD "\x81\x40").text, "not UTF-8");
}

TEST(a_wrapped_link_is_never_read_as_another) {
    for (int link = 0; link < COUNT_OF(LINKS); link++) {
        const char *plain = LINKS[link];
        for (size_t at = 1; at < strlen(plain); at++) {
            assert_nothing_is_invented(inserting(plain, at, "\n> "), plain);
            assert_nothing_is_invented(wrapped(plain, 20 + at, false), plain);
            assert_reads_like(inserting(plain, at, ZERO_WIDTH_SPACE), plain);
            if (at >= 60) {
                assert_nothing_is_invented(inserting(plain, at, " "), plain);
                assert_nothing_is_invented(inserting(plain, at, "\n\n"), plain);
            }
        }
    }
    for (size_t width = 60; width <= 80; width++) {
        assert_reads_like(wrapped(LONG, width, true), LONG);
        assert_reads_like(wrapped(FUMEN, width, true), FUMEN);
    }
}

static const char *const POSITIONS[] = {
    "game: stones\nmode: classic\nqueue: RB GY\nboard:\nR....P\nRBGGYX\n",
    "queue: T I O\nhold: S\ngame: blocks\nboard:\nIOT...SZJL\nXXXX.XXXXX\n",
    "game: cube\nboard:\n. . . .\n. G . .\n. . . 2\n16 32 64 128\n",
    "game: blocks\nqueue: T\nboard:\n",
};

TEST(a_position_is_found_in_a_message) {
    for (int sample = 0; sample < COUNT_OF(POSITIONS); sample++) {
        const char *plain = POSITIONS[sample];
        bool is_empty = sample == COUNT_OF(POSITIONS) - 1;
        for (int i = 0; i < COUNT_OF(ENVELOPES); i++) {
            bool touches = strchr("\n`~>", ENVELOPES[i].after[0]) == NULL;
            Text text = enveloped(plain, ENVELOPES[i]);
            (is_empty && touches ? assert_nothing_is_invented : assert_reads_like)(text, plain);
        }
        for (size_t at = 0; at < strlen(plain); at++) {
            assert_reads_like(inserting(plain, at, ZERO_WIDTH_SPACE), plain);
        }
    }
    assert_string_equal(reading_of("game: stones\nboard:\n```\nRB....\n```\nthanks").text,
                        reading_of("game: stones\nboard:\nRB....").text);
}

TEST(a_damaged_field_or_row_is_no_greeting_or_signature) {
    static const char *const CASES[][2] = {
        {"Hi\nqeue: RB\ngame: stones\nboard:", "!2: a stones position has no field \"qeue\""},
        {"Hi\nqueue RB\n\ngame: stones\nboard:", "!2: expected"},
        {"- queue: RB\ngame: stones\nboard:", "!1: a stones position has no field \"- queue\""},
        {"**queue:** RB\ngame: stones\nboard:", "!1: a stones position has no field"},
        {"ネクスト: RB\ngame: stones\nboard:", "!1: a stones position has no field"},
        {"RB....\ngame: stones\nboard:", "!1: expected"},
        {"game: stones\nboard:\nR.....\nRBW", "!4: unknown cell \"W\""},
        {"game: stones\nboard:\nR.....\nRRoooB", "!4: unknown cell \"o\""},
        {"game: stones\nboard:\nR.....\n\nRRoGGB", "!5: unknown cell \"o\""},
        {"game: stones\nboard:\nR.....\n赤赤青青緑緑", "!4: unknown cell \"赤\""},
        {"game: stones\nboard:\n\n赤赤青青緑緑", "!4: unknown cell \"赤\""},
        {"game: stones\nboard:\nR.....\nRRBBGG <- look here", "!4: unknown cell \"<\""},
        {"game: stones\nboard:\nR.....\nand then\nRRBBGG", "!4: unknown cell \"a\""},
        {"game: stones\nboard:\n```\nRB.\n```", "!4: the row is too short"},
        {"game: stones\nboard:\nR.....\n\nThanks\nqueue: RB", "!6: \"queue: RB\" stands after"},
        {"game: stones\nboard:\nR.....\ngaol: chain 2", "!4: \"gaol: chain 2\" stands after"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(reading_of(CASES[i][0]).text, CASES[i][1]);
    }
}

TEST(a_last_row_with_any_one_wrong_character_is_refused) {
    static const char *const WRONG[] = {"w", "W", "-", "?", "あ", "\U0001F534"};
    for (int sample = 0; sample < COUNT_OF(POSITIONS) - 1; sample++) {
        const char *plain = POSITIONS[sample];
        for (size_t at = strlen(plain) - 2; plain[at] != '\n'; at--) {
            for (int i = 0; i < 2 * COUNT_OF(WRONG); i++) {
                Text text = {0};
                text_printf(&text, "%.*s%s%s", (int)at, plain, WRONG[i / 2], plain + at + i % 2);
                assert_int_equal(reading_of(text.data).text[0], '!');
                text_free(&text);
            }
        }
    }
}

static Refusal refusal_as_replay(Text text) {
    Session session;
    Refusal refusal;
    assert_false(replay_read(text.data, text.length, &session, &refusal));
    session_close(&session);
    text_free(&text);
    return refusal;
}

TEST(text_that_is_not_utf8_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"game: stones\nboard:\nR.....\nR\x81\x40R....", "!4: this text is not UTF-8"},
        {"game: stones\nboard:\nR.....\n\n\x82\x71\x82\x71", "!5: this text is not UTF-8"},
        {"game:\x81\x40stones\nboard:", "!1: this text is not UTF-8"},
        {"game: stones\n\x81\x40queue: RB\nboard:", "!2: this text is not UTF-8"},
        {"game: stones # caf\xE9\ntitle: caf\xE9\nboard:", "mode: standard"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(reading_of(CASES[i][0]).text, CASES[i][1]);
    }
    Text replay = golden_file("blocks-unfinished.tsubu");
    Refusal refusal = refusal_as_replay(text_replacing(&replay, "seed: ", "seed:\x81\x40"));
    assert_contains(refusal.error.message, "not UTF-8");
    assert_int_equal(refusal.error.line, 5);
    text_free(&replay);
}

// Frees the text.
static void assert_replays_as(Text text, const Session *expected) {
    Session session;
    Refusal refusal;
    if (!replay_read(text.data, text.length, &session, &refusal)) {
        fail_msg("line %d: %s, in\n%.900s", refusal.error.line, refusal.error.message, text.data);
    }
    assert_same_game(expected, &session);
    session_close(&session);
    text_free(&text);
}

TEST(a_replay_is_found_in_a_message_however_it_is_wrapped) {
    static const char *const NAMES[] = {"blocks-position.tsubu", "blocks-unfinished.tsubu",
                                        "stones-unfinished.tsubu", "cube-position.tsubu",
                                        "blocks-sprint-bot.tsubu"};
    for (int name = 0; name < COUNT_OF(NAMES); name++) {
        Text plain = golden_file(NAMES[name]);
        Session expected;
        assert_true(replay_read(plain.data, plain.length, &expected, &(Refusal){0}));
        Text mailed = wrapped(plain.data, 76, true);
        for (int i = 0; i < COUNT_OF(ENVELOPES); i++) {
            assert_replays_as(enveloped(plain.data, ENVELOPES[i]), &expected);
            assert_replays_as(enveloped(mailed.data, ENVELOPES[i]), &expected);
        }
        for (size_t width = 24; width <= 100; width++) {
            assert_replays_as(wrapped(plain.data, width, true), &expected);
        }
        assert_replays_as(inserting(plain.data, 0, "A tsubu replay 1 file:\nKim: "), &expected);
        session_close(&expected);
        text_free(&mailed);
        text_free(&plain);
    }
}

TEST(a_replay_that_is_broken_within_words_is_named_as_wrapped) {
    Text plain = golden_file("blocks-sprint.tsubu");
    Refusal refusal = refusal_as_replay(wrapped(plain.data, 76, false));
    assert_contains(refusal.error.message, "has been wrapped");
    text_free(&plain);
}

TEST(a_refusal_counts_the_lines_of_the_whole_message) {
    Text plain = golden_file("blocks-unfinished.tsubu");
    Text damaged = text_replacing(&plain, "38L", "38Q");
    Refusal refusal = refusal_as_replay(enveloped(damaged.data, (Envelope){"Hi,\n\n", "> ", ""}));
    assert_contains(refusal.error.message, "\"38Q\" does not belong");
    assert_int_equal(refusal.error.line, 11);
    text_free(&damaged);
    text_free(&plain);
}

TEST(a_second_replay_is_no_signature) {
    Text plain = golden_file("cube-unfinished.tsubu");
    Text twice = {0};
    text_printf(&twice, "%s\nAnd another:\n%s", plain.data, plain.data);
    assert_contains(refusal_as_replay(twice).error.message, "\"tsubu replay 1\" does not belong");
    text_free(&plain);
}

static int entries_in(Text text) {
    ExportFile file;
    Refusal refusal;
    if (!export_file_read(text.data, text.length, &file, &refusal)) {
        fail_msg("line %d: %s, in\n%.300s", refusal.error.line, refusal.error.message, text.data);
    }
    int count = file.count;
    export_file_free(&file);
    text_free(&text);
    return count;
}

TEST(an_export_is_found_in_a_message) {
    Text plain = golden_file("everything.export");
    int count = entries_in(golden_file("everything.export"));
    assert_int_equal(entries_in(wrapped(plain.data, 72, true)), count);
    for (int i = 0; i < COUNT_OF(ENVELOPES); i++) {
        // Small letters right under the ending could be an entry.
        if (ENVELOPES[i].after[0] != 'g') {
            assert_int_equal(entries_in(enveloped(plain.data, ENVELOPES[i])), count);
        }
    }
    text_free(&plain);
}

// In both languages, by the label that the page gives the button.
static void assert_names_button(const Error *error, const char *key) {
    json_t *english = json_load_file(TESTS_DIR "/../words/en/screens.json", 0, NULL);
    json_t *japanese = json_load_file(TESTS_DIR "/../words/ja/screens.json", 0, NULL);
    json_t *errors = json_load_file(TESTS_DIR "/../words/ja/errors.json", 0, NULL);
    assert_contains(error->message, json_string_value(json_object_get(english, key)));
    assert_contains(json_string_value(json_object_get(errors, error->format)),
                    json_string_value(json_object_get(japanese, key)));
    json_decref(errors);
    json_decref(japanese);
    json_decref(english);
}

TEST(a_file_of_the_other_kind_is_told_where_to_go) {
    Text replay = golden_file("cube-unfinished.tsubu");
    Refusal refusal;
    assert_false(export_file_read(replay.data, replay.length, &(ExportFile){0}, &refusal));
    assert_int_equal(refusal.fault, FAULT_UNREADABLE);
    assert_names_button(&refusal.error, "replay.open");
    assert_contains(refusal.error.message, "tsubu verify");
    text_free(&replay);

    Text large = golden_file("everything.export");
    text_printf(&large, "%*s", (int)format_most_bytes(&REPLAY_FORMAT), "");
    refusal = refusal_as_replay(large);
    assert_int_equal(refusal.fault, FAULT_UNREADABLE);
    assert_names_button(&refusal.error, "import");
    assert_contains(refusal.error.message, "tsubu import");
    assert_contains(refusal_as_replay(golden_file("cube.save")).error.message, "does not begin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(punctuation_and_words_around_a_link_are_no_part_of_it),
        cmocka_unit_test(a_word_after_a_link_is_left_out_or_named),
        cmocka_unit_test(a_link_that_chat_has_shortened_or_damaged_is_refused),
        cmocka_unit_test(a_wrapped_link_is_never_read_as_another),
        cmocka_unit_test(a_position_is_found_in_a_message),
        cmocka_unit_test(a_damaged_field_or_row_is_no_greeting_or_signature),
        cmocka_unit_test(a_last_row_with_any_one_wrong_character_is_refused),
        cmocka_unit_test(text_that_is_not_utf8_is_named_with_its_line),
        cmocka_unit_test(a_replay_is_found_in_a_message_however_it_is_wrapped),
        cmocka_unit_test(a_replay_that_is_broken_within_words_is_named_as_wrapped),
        cmocka_unit_test(a_refusal_counts_the_lines_of_the_whole_message),
        cmocka_unit_test(a_second_replay_is_no_signature),
        cmocka_unit_test(an_export_is_found_in_a_message),
        cmocka_unit_test(a_file_of_the_other_kind_is_told_where_to_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
