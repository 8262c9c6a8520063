// Position text as people type and save it, and what they are told when it is wrong.
#include "formats/position_text.h"
#include "engine/position_fields.h"
#include "support/positions.h"

#include <ctype.h>
#include <stdio.h>

enum {
    FULL_WIDTH_OFFSET = 0xFF01 - '!',
    IDEOGRAPHIC_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
};

// As the engine writes them.
static const char *const SAMPLES[] = {
    "game: stones\nmode: classic\nqueue: RB GY\nboard:\nR....P\nRB..YX\n",
    "game: blocks\nmode: ultra\nqueue: T I O\nhold: S\nboard:\nIOT...SZJL\nXXXX.XXXXX\n",
    ("game: cube\nsize: 3x3x3\nmode: hard\nboard:\n. . .\n. G .\n4 4 4\n\n"
     ". . .\n. G12 .\n. . 2048\n\n2 . .\n. . .\n. . .\n"),
};

static void assert_bytes_read_as(const char *bytes, size_t count, const char *expected) {
    const Game *game = NULL;
    Position position;
    Error error;
    if (!position_read(bytes, count, &game, &position, &error)) {
        fail_msg("line %d: %s, in a form of\n%s", error.line, error.message, expected);
    }
    assert_string_equal(position_text(game, &position).text, expected);
}

static void assert_reads_as(const char *typed, const char *expected) {
    assert_bytes_read_as(typed, strlen(typed), expected);
}

static Printed replaced(const char *text, const char *old, const char *new) {
    Text out = {0};
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        text_add_bytes(&out, text, (size_t)(found - text));
        text_add(&out, new);
    }
    text_add(&out, text);
    return printed_from(&out);
}

TEST(line_ends_spacing_and_comments_change_nothing) {
    static const char *const SWAPS[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n \n"},
        {"\n", "\n    "},
        {"\n", "\n\t"},
        {"\n", "  \t\n"},
        {"\n", "\u00A0\n"},
        {"\n", " # why: R G\n"},
        {" ", "\t"},
        {" ", "   "},
        {" ", "\u00A0"},
        {" ", "\u3000"},
        {": ", ":"},
        {":", " :"},
        {"3x3x3", "3×3×3"},
        {"game", "\uFEFFgame"},
        {"game", "# 粒\n\ngame"},
        {". ", "0 "},
        {". ", ".,"},
        {". ", ". , "},
        {".", " . "},
        {".", ",.,"},
        {"RB GY", "RB,GY"},
        {"T I O", "TIO"},
        {"T I O", "T, I, O"},
    };
    for (int sample = 0; sample < COUNT_OF(SAMPLES); sample++) {
        for (int i = 0; i < COUNT_OF(SWAPS); i++) {
            Printed typed = replaced(SAMPLES[sample], SWAPS[i][0], SWAPS[i][1]);
            assert_reads_as(typed.text, SAMPLES[sample]);
        }
        assert_bytes_read_as(SAMPLES[sample], strlen(SAMPLES[sample]) - 1, SAMPLES[sample]);
    }
}

typedef enum {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
    ENCODINGS,
} Encoding;

static void encode(Text *out, int code, Encoding encoding) {
    if (encoding != UTF8) {
        text_add_char(out, (char)(encoding == UTF16_BIG ? code >> 8 : code));
        text_add_char(out, (char)(encoding == UTF16_BIG ? code : code >> 8));
    } else if (code < 0x80) {
        text_add_char(out, (char)code);
    } else {
        text_printf(out, "%c%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F),
                    0x80 | (code & 0x3F));
    }
}

static int as_it_is(int character) {
    return character;
}

static int full_width(int character) {
    if (character == ' ') {
        return IDEOGRAPHIC_SPACE;
    }
    return character == '\n' ? character : character + FULL_WIDTH_OFFSET;
}

static void check_spelling(const char *sample, int (*respell)(int), Encoding encoding, bool mark) {
    Text typed = {0};
    if (mark) {
        encode(&typed, BYTE_ORDER_MARK, encoding);
    }
    for (const char *at = sample; *at != '\0'; at++) {
        encode(&typed, respell(*at), encoding);
    }
    assert_bytes_read_as(typed.data, typed.length, sample);
    text_free(&typed);
}

TEST(encodings_letter_case_and_full_width_forms_change_nothing) {
    static int (*const RESPELLINGS[])(int) = {as_it_is, toupper, tolower, full_width};
    for (int sample = 0; sample < COUNT_OF(SAMPLES); sample++) {
        for (int i = 0; i < COUNT_OF(RESPELLINGS); i++) {
            for (Encoding encoding = UTF8; encoding < ENCODINGS; encoding++) {
                check_spelling(SAMPLES[sample], RESPELLINGS[i], encoding, true);
                check_spelling(SAMPLES[sample], RESPELLINGS[i], encoding, false);
            }
        }
    }
}

TEST(optional_fields_take_their_defaults_and_come_in_any_order) {
    assert_reads_as("game: stones\nboard:", "game: stones\nmode: standard\nboard:\n");
    assert_reads_as("hold:\nqueue:\ngame: blocks\nboard:\n..........",
                    "game: blocks\nmode: marathon\nboard:\n");
}

TEST(a_cube_without_a_size_takes_it_from_its_rows) {
    static const struct {
        const char *row;
        int count;
        const char *size;
    } CASES[] = {{"2 . .", 9, "3x3x3"}, {"2 . . .", 16, "4x4x4"}, {"2 . . .", 4, "4x4x1"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Printed rows = repeat_row(CASES[i].row, CASES[i].count);
        Board board = board_read("game: cube\nboard:\n%s", rows.text);
        assert_string_equal(board.game->variants[board.position.variant].size, CASES[i].size);
    }
}

static void assert_bytes_refused(const char *bytes, size_t count, int line, const char *cause) {
    const Game *game = NULL;
    Position position;
    Error error;
    assert_false(position_read(bytes, count, &game, &position, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_null(game);
}

static void assert_refused(const char *text, int line, const char *cause) {
    assert_bytes_refused(text, strlen(text), line, cause);
}

TEST(a_refusal_gives_the_line_and_the_cause) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"", 1, "empty"},
        {"board:", 1, "no \"game:\""},
        {"game: stones\nqueue: RB", 2, "no \"board:\""},
        {"\n# note\ngame: chess\nboard:", 3, "unknown game \"chess\"; the games are stones,"},
        {"game: stones\nmode: ultra\nboard:", 2, "the modes are standard, rush, classic"},
        {"game: cube\nsize: 5x5x5\nboard:", 2, "no size \"5x5x5\""},
        {"game: cube\nmode: hard\nsize: 4x4x1\nboard:", 2, "the modes are classic"},
        {"game: stones\nsize: 3x3x3\nboard:", 2, "one size"},
        {"game: stones\nhold: T\nboard:", 2, "no field \"hold\""},
        {"game: stones\nGAME: cube\nboard:", 2, "already given on line 1"},
        {"game: stones\nR.....", 2, "\"board:\" before the rows"},
        {"game: stones\nboard: R.....", 2, "on the line after"},
        {"game: stones\nboard:\nqueue: RB", 3, "must come last"},
        {"game: stones\r\nboard:\r\n\r\nR....", 4, "too short: it needs 6 cells and has 5"},
        {"game: stones\rboard:\rR......", 3, "too long"},
        {"game: stones\nboard:\nR..T..", 3, "unknown cell \"T\""},
        {"game: stones\nboard:\nR..赤..", 3, "unknown cell \"赤\""},
        {"game: stones\nboard:\nR..\033..", 3, "unknown cell \"<U+001B>\""},
        {"game: stones\nboard:\nR..\xFF..", 3, "not UTF-8"},
        {"game: stones\nqueue: RB G\nboard:", 2, "half a pair"},
        {"game: stones\nqueue: RX\nboard:", 2, "unknown colour \"X\""},
        {"game: blocks\nqueue: T X\nboard:", 2, "unknown piece \"X\""},
        {"game: blocks\nhold: T I\nboard:", 2, "only one piece"},
        {"game: blocks\nbag: T I T\nboard:", 2, "one of each piece"},
        {"game: blocks\nback-to-back: 2\nboard:", 2, "from 0 to 1"},
        {"game: blocks\nlevel: 0\nboard:", 2, "from 1 to 9999"},
        {"game: blocks\nscore: 999999999999\nboard:", 2, "up to level 9999's"},
        {"game: blocks\nmode: sprint\nlines: 40\nboard:", 3, "from 0 to 39"},
        {"game: blocks\nmode: ultra\nlevel: 2\nboard:", 3, "no field \"level\""},
        {"game: cube\nmode: hard\nglitch-in: 0\nboard:\n2 . .\n. . .\n. . .\n"
         ". . .\n. . .\n. . .\n. . .\n. . .\n. . .",
         3, "from 1 to"},
        {"game: cube\nboard:\nGx . .", 3, "no glitch"},
        {"game: cube\nsize: 3x3x3\nboard:\n2 . . .", 4, "too long"},
        {"game: cube\nboard:\n2 6 .", 3, "\"6\" is not a power of two"},
        {"game: cube\nboard:\n1 . .", 3, "\"1\" is not a power of two"},
        {"game: cube\nboard:\n-2 . .", 3, "unknown cell \"-2\""},
        {"game: cube\nboard:\n144115188075855872 . .", 3, "larger than 2^56"},
        {"game: cube\nboard:\n18446744073709551618 . .", 3, "larger than 2^56"},
        {"game: cube\nboard:\nG0 . .", 3, "no glitch"},
        {"game: cube\nboard:\nG128 . .", 3, "no glitch"},
        {"game: cube\nboard:", 2, "has 0 rows, but size 3x3x3 needs 9"},
        {"game: cube\nboard:\n2 . .\n. . .", 4, "has 2 rows, but size 3x3x3 needs 9"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i].text, CASES[i].line, CASES[i].cause);
    }
}

static Printed with_rows(const char *fields, const char *row, int count) {
    Text text = {0};
    text_printf(&text, "%s\nboard:\n%s", fields, repeat_row(row, count).text);
    return printed_from(&text);
}

TEST(a_board_that_is_too_high_is_refused) {
    assert_refused(with_rows("game: stones", "X.....", 13).text, 3, "only 12 high");
    assert_refused(with_rows("mode: classic\ngame: stones", "X.....", 14).text, 4, "only 13 high");
    assert_refused(with_rows("game: blocks", "X.........", 41).text, 3, "only 40 high");
    assert_refused(with_rows("game: blocks", "X.........", 100).text, 67, "too many rows");
}

TEST(a_cube_with_a_row_missing_is_told_so_whatever_its_size) {
    assert_refused(with_rows("game: cube", "2 . . .", 15).text, 17, "size 4x4x4 needs 16");
    assert_refused(with_rows("game: cube", "2 . . .", 3).text, 5, "size 4x4x1 needs 4");
    assert_refused(with_rows("game: cube", "2 . .", 4).text, 6, "size 3x3x3 needs 9");
}

TEST(a_queue_may_fill_its_capacity_and_no_more) {
    Printed pieces = replaced(repeat_row("T", QUEUE_CAPACITY).text, "\n", "");
    Board board = board_read("game: blocks\nqueue: %s\nhold: I\nboard:", pieces.text);
    board_play(&board, "hold-I1u1");
    assert_int_equal(board.position.queue.length, QUEUE_CAPACITY - 1);
    Printed longer = replaced("game: blocks\nqueue: I@\nboard:", "@", pieces.text);
    assert_refused(longer.text, 2, "more than 256 pieces");
}

TEST(a_position_may_be_64_kib_and_no_more) {
    static char text[MAX_POSITION_BYTES + 1];
    memset(text, ' ', sizeof text);
    for (int i = 0; SAMPLES[0][i] != '\0'; i++) {
        text[i] = SAMPLES[0][i];
    }
    assert_bytes_read_as(text, MAX_POSITION_BYTES, SAMPLES[0]);
    assert_bytes_refused(text, sizeof text, 1, "larger than 64 KiB");
}

TEST(damaged_text_is_read_or_refused_in_printable_words) {
    Random random = random_new(1, STREAM_PLAYER);
    for (int i = 0; i < 20000; i++) {
        Printed text;
        int length = snprintf(text.text, sizeof text.text, "%s", SAMPLES[i % COUNT_OF(SAMPLES)]);
        for (int faults = random_below(&random, 4); faults > 0; faults--) {
            text.text[random_below(&random, length)] = (char)random_next(&random);
        }
        const Game *game = NULL;
        Position position;
        Error error;
        size_t kept = (size_t)(i % 4 == 0 ? random_below(&random, length) : length);
        if (position_read(text.text, kept, &game, &position, &error)) {
            Printed written = position_text(game, &position);
            assert_reads_as(written.text, written.text);
            continue;
        }
        assert_true(error.line >= 1);
        for (const char *at = error.message; *at != '\0'; at++) {
            assert_false(iscntrl((unsigned char)*at));
        }
    }
}

TEST(position_text_and_a_queue_of_pairs_have_limits) {
    Text fields = {0};
    for (int i = 0; i <= MAX_POSITION_FIELDS; i++) {
        text_printf(&fields, "field%d: x\n", i);
    }
    assert_refused(printed_from(&fields).text, MAX_POSITION_FIELDS + 1, "too many fields");
    Printed pairs = replaced(repeat_row("RB", QUEUE_CAPACITY + 1).text, "\n", " ");
    assert_refused(replaced("game: stones\nqueue: @\nboard:", "@", pairs.text).text, 2,
                   "longer than 256 pairs");
}

TEST(a_move_name_is_read_whole_or_not_at_all) {
    static const char *const WRONG[][8] = {
        {"", "0u", "7u", "1", "1x", "1uu", "u1", "99999999999999999999u"},
        {"", "Q1u1", "T0u1", "T11u1", "T1x1", "T1u", "T1u41", "T1u1-twist"},
        {"", "x", "+", "w+", "x*", "x++", "xy", "+x"},
    };
    for (int sample = 0; sample < COUNT_OF(SAMPLES); sample++) {
        const Notation *notation = board_read("%s", SAMPLES[sample]).game->notation;
        Move move = 0;
        assert_true(notation->read_move(span_of(notation->move_example), &move));
        assert_string_equal(notation->name_move(move).text, notation->move_example);
        for (int i = 0; i < COUNT_OF(WRONG[sample]); i++) {
            assert_false(notation->read_move(span_of(WRONG[sample][i]), &move));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_spacing_and_comments_change_nothing),
        cmocka_unit_test(encodings_letter_case_and_full_width_forms_change_nothing),
        cmocka_unit_test(optional_fields_take_their_defaults_and_come_in_any_order),
        cmocka_unit_test(a_cube_without_a_size_takes_it_from_its_rows),
        cmocka_unit_test(a_refusal_gives_the_line_and_the_cause),
        cmocka_unit_test(a_board_that_is_too_high_is_refused),
        cmocka_unit_test(a_cube_with_a_row_missing_is_told_so_whatever_its_size),
        cmocka_unit_test(a_queue_may_fill_its_capacity_and_no_more),
        cmocka_unit_test(a_position_may_be_64_kib_and_no_more),
        cmocka_unit_test(damaged_text_is_read_or_refused_in_printable_words),
        cmocka_unit_test(position_text_and_a_queue_of_pairs_have_limits),
        cmocka_unit_test(a_move_name_is_read_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
