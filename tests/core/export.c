// The export file: all of it comes back, or none.
#include "formats/export.h"
#include "games/blocks/game.h"
#include "sim/records.h"
#include "support/games.h"

static Refusal refusal_of(const char *bytes, size_t count) {
    ExportFile contents;
    Refusal refusal;
    assert_false(export_file_read(bytes, count, &contents, &refusal));
    assert_int_equal(contents.count, 0);
    return refusal;
}

// Frees the text.
static Refusal refusal_of_text(Text text) {
    Refusal refusal = refusal_of(text.data, text.length);
    text_free(&text);
    return refusal;
}

static ExportFile read_whole(const Text *text) {
    ExportFile contents;
    Refusal refusal;
    assert_true(export_file_read(text->data, text->length, &contents, &refusal));
    return contents;
}

static const Entry *find_entry(const ExportFile *contents, EntryKind kind, int64_t value) {
    const Entry *entry = contents->entries;
    while (entry->kind != kind || entry->value != value) {
        assert_true(++entry < contents->entries + contents->count);
    }
    return entry;
}

TEST(the_golden_file_reads_and_is_written_the_same) {
    Text text = golden_file("everything.export");
    ExportFile contents = read_whole(&text);
    const Entry *best = find_entry(&contents, ENTRY_BEST, 12346);
    assert_string_equal(best->game->variants[best->variant].mode, "sprint");
    assert_string_equal(find_entry(&contents, ENTRY_LESSON, 0)->name.start, "first-chain");
    assert_string_equal(day_name(find_entry(&contents, ENTRY_HISTORY, 1798761600002)->day).text,
                        "2027-01-01");
    ExportWriter writer = {0};
    Refusal refusal;
    for (int i = 0; i < contents.count; i++) {
        assert_true(export_file_add(&writer, contents.entries[i], &refusal));
    }
    assert_true(export_file_finish(&writer, &refusal));
    assert_string_equal(writer.text.data, text.data);
    text_free(&writer.text);
    text_free(&text);
    export_file_free(&contents);
}

TEST(a_setting_comes_back_byte_for_byte) {
    static const char *const VALUES[] = {"", " a  b ", "×４\t%41", "=abcdef", "| x", "end =000000"};
    ExportWriter writer = {0};
    Refusal refusal;
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        Entry entry = {.kind = ENTRY_SETTING, .name = span_of("a b"), .text = span_of(VALUES[i])};
        assert_true(export_file_add(&writer, entry, &refusal));
    }
    assert_true(export_file_finish(&writer, &refusal));
    ExportFile contents = read_whole(&writer.text);
    assert_int_equal(contents.count, COUNT_OF(VALUES));
    for (int i = 0; i < contents.count; i++) {
        assert_string_equal(contents.entries[i].name.start, "a b");
        assert_string_equal(contents.entries[i].text.start, VALUES[i]);
    }
    export_file_free(&contents);
    text_free(&writer.text);
}

TEST(a_drill_comes_back_with_its_position_checked) {
    static const char POSITION[] = "game: blocks\nqueue: T\nboard:\nXXX...XXXX\n";
    ExportWriter writer = {0};
    Refusal refusal;
    Entry drill = {.kind = ENTRY_DRILL, .value = 1234, .text = span_of(POSITION)};
    assert_true(export_file_add(&writer, drill, &refusal));
    drill.text = span_of("game: blocks\nboard:\nXXX\n");
    assert_false(export_file_add(&writer, drill, &refusal));
    assert_contains(refusal.error.message, "too short");
    assert_true(export_file_finish(&writer, &refusal));
    ExportFile contents = read_whole(&writer.text);
    assert_int_equal(contents.count, 1);
    assert_int_equal(contents.entries[0].value, 1234);
    assert_ptr_equal(contents.entries[0].game, &BLOCKS);
    assert_string_equal(contents.entries[0].text.start, POSITION);
    export_file_free(&contents);
    text_free(&writer.text);
}

TEST(what_could_not_be_read_is_not_written) {
    const Entry WRONG[] = {
        {.kind = ENTRY_LESSON, .name = span_of("")},
        {.kind = ENTRY_SETTING, .name = span_of("a"), .text = span_of("two\nlines")},
        {.kind = ENTRY_BEST, .game = &BLOCKS, .value = -1},
        {.kind = ENTRY_DAILY, .game = &BLOCKS, .day = NO_DAY},
        {.kind = ENTRY_HISTORY, .text = span_of("tsubu replay 1\n")},
    };
    ExportWriter writer = {0};
    Refusal refusal;
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(export_file_add(&writer, WRONG[i], &refusal));
    }
    assert_true(export_file_finish(&writer, &refusal));
    ExportFile contents = read_whole(&writer.text);
    assert_int_equal(contents.count, 0);
    export_file_free(&contents);
    text_free(&writer.text);
}

TEST(a_cut_or_an_altered_character_anywhere_is_refused) {
    Text text = golden_file("everything.export");
    for (size_t i = 0; i < text.length - 1; i++) {
        bool has_first_line = i >= strlen("tsubu export 1");
        assert_int_equal(refusal_of(text.data, i).fault,
                         has_first_line ? FAULT_CUT : FAULT_UNREADABLE);
        text.data[i] ^= 1;
        Fault fault = refusal_of(text.data, text.length).fault;
        text.data[i] ^= 1;
        assert_true(!has_first_line || fault != FAULT_NEWER);
    }
    text_free(&text);
}

TEST(a_replay_is_verified_even_in_a_file_whose_check_holds) {
    Text text = golden_file("everything.export");
    Refusal refusal = refusal_of_text(text_with_new_checksum(&text, "score=170", "score=999"));
    assert_int_equal(refusal.fault, FAULT_DAMAGED);
    assert_int_equal(refusal.error.line, 16);
    text_free(&text);
}

TEST(what_a_later_version_wrote_is_told_from_damage) {
    static const char *const NOVELTIES[][2] = {
        {"lesson first", "trophy first"}, {"best stones", "best hexes"}, {"- rush", "- zen"},
        {"12345", "12345 extra"},         {"| rules: 1", "| rules: 2"},
    };
    Text text = golden_file("everything.export");
    assert_int_equal(refusal_of_text(text_replacing(&text, "export 1", "export 2")).fault,
                     FAULT_NEWER);
    for (int i = 0; i < COUNT_OF(NOVELTIES); i++) {
        const char *const *change = NOVELTIES[i];
        assert_int_equal(refusal_of_text(text_with_new_checksum(&text, change[0], change[1])).fault,
                         FAULT_NEWER);
        assert_int_equal(refusal_of_text(text_replacing(&text, change[0], change[1])).fault,
                         FAULT_DAMAGED);
    }
    text_free(&text);
}

TEST(a_merge_never_lowers_a_best) {
    const Variant *marathon = &BLOCKS.variants[0];
    const Variant *sprint = &BLOCKS.variants[1];
    assert_int_equal(record_better(marathon, 5, 7), 7);
    assert_int_equal(record_better(marathon, 5, NO_RECORD), 5);
    assert_int_equal(record_better(sprint, 5, 7), 5);
    assert_int_equal(record_better(sprint, NO_RECORD, 7), 7);
    assert_int_equal(record_better(sprint, 5, NO_RECORD), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_golden_file_reads_and_is_written_the_same),
        cmocka_unit_test(a_setting_comes_back_byte_for_byte),
        cmocka_unit_test(a_drill_comes_back_with_its_position_checked),
        cmocka_unit_test(what_could_not_be_read_is_not_written),
        cmocka_unit_test(a_cut_or_an_altered_character_anywhere_is_refused),
        cmocka_unit_test(a_replay_is_verified_even_in_a_file_whose_check_holds),
        cmocka_unit_test(what_a_later_version_wrote_is_told_from_damage),
        cmocka_unit_test(a_merge_never_lowers_a_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
