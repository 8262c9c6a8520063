// Text in any encoding becomes plain UTF-8, and nothing in it can hide or drive a terminal.
#include "base/unicode.h"
#include "support/positions.h"

#define BAD "\uFFFD"

// The bytes may include zeros.
#define assert_folds(bytes, plain) assert_string_equal(folded(bytes, sizeof(bytes) - 1).text, plain)

static Printed folded(const char *bytes, size_t count) {
    Text out = {0};
    unicode_fold(&out, bytes, count);
    return printed_from(&out);
}

static Printed visible(const char *text) {
    Text out = {0};
    unicode_add_visible(&out, text, strlen(text));
    return printed_from(&out);
}

TEST(malformed_utf8_becomes_replacement_characters) {
    assert_folds("\xC0\xAF", BAD);         // "/", spelt too long
    assert_folds("\xED\xA0\x80", BAD);     // a surrogate
    assert_folds("\xF4\x90\x80\x80", BAD); // past the last character
    assert_folds("\xE7\xB2!", BAD "!");
    assert_folds("\xFF!", BAD "!");
    assert_folds("\xFE!", BAD "!");
    assert_folds("\U0010FFFF\uE000", "\U0010FFFF\uE000");
}

TEST(utf16_joins_surrogates_only_in_pairs) {
    assert_folds("\xFF\xFE\x3D\xD8\x00\xDE", "\U0001F600");
    assert_folds("\xFE\xFF\xD8\x3D\xDE\x00", "\U0001F600");
    assert_folds("\xFE\xFF\xD8\x3D\x00!", BAD "!");
    assert_folds("\xFE\xFF\xDE\x00\x00!", BAD "!");
    assert_folds("\xFE\xFF\xD8\x3D\xE0\x00", BAD "\uE000");
    assert_folds("\xFE\xFF\xD8\x3D", BAD);
    assert_folds("\xFE\xFF\x00!\x00", "!" BAD);
}

TEST(utf16_without_a_mark_is_told_by_its_line_ends_or_its_zeros) {
    assert_folds("x\0y\0", "xy");
    assert_folds("\0x\0y", "xy");
    assert_folds("\x00\x30\x00\x30\r\0", "  \n");
    assert_folds("\x0A\x4E\0x\0y", "\u0A4Exy");
    assert_folds("xy\0z\0", "xy");
}

TEST(every_kind_of_space_folds_to_a_plain_one) {
    assert_folds("[\t\u00A0\u2000\u200A\u202F\u3000]", "[      ]");
}

TEST(characters_without_width_are_dropped) {
    assert_folds("[\u00AD\u200B\u200F\u2060\uFEFF]", "[]");
    assert_folds("[\u2028\u2029]", "[\n\n]");
}

TEST(invisible_characters_are_spelt_out) {
    assert_string_equal(visible("\x7F\xC2\x9B").text, "<U+007F><U+009B>");
    assert_string_equal(visible("\u200B\u200F\uFEFF").text, "<U+200B><U+200F><U+FEFF>");
    assert_string_equal(visible("\u2028\u2060").text, "<U+2028><U+2060>");
    assert_string_equal(visible("\u2010\u2030\u2070粒").text, "\u2010\u2030\u2070粒");
}

TEST(a_long_quotation_is_cut_between_characters) {
    Quote quote =
        span_quote(span_of("粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒粒"));
    assert_contains(quote.text, "粒...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(malformed_utf8_becomes_replacement_characters),
        cmocka_unit_test(utf16_joins_surrogates_only_in_pairs),
        cmocka_unit_test(utf16_without_a_mark_is_told_by_its_line_ends_or_its_zeros),
        cmocka_unit_test(every_kind_of_space_folds_to_a_plain_one),
        cmocka_unit_test(characters_without_width_are_dropped),
        cmocka_unit_test(invisible_characters_are_spelt_out),
        cmocka_unit_test(a_long_quotation_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
