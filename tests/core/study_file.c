// Study files: what each word means, that it is kept, and what is refused.
#include "support/games.h"
#include "support/pastes.h"

#define BLOCKS_PAGE "page\n| game: blocks\n| queue: T I O\n| board:\n"

// Its page is line 8, and its ending line 16.
static const char SAMPLE[] =
    "tsubu study 1\ngame: blocks\nname: Tee\nsteps: 3\nseed: 1\nat: 1\nline: 3\n" BLOCKS_PAGE
    "shows T1u1\nmove T1u1\ncomment flat\nmove I4u1\nend =\n";

static Study study_in(const Text *file) {
    Study study;
    Refusal refusal;
    if (!study_read(file->data, file->length, &study, &refusal)) {
        fail_msg("line %d: %s\n%s", refusal.error.line, refusal.error.message, file->data);
    }
    return study;
}

// Frees the first.
static Study written_and_read(Study study, StudyPurpose purpose) {
    Text file = {0};
    study_write(&study, purpose, &file);
    Study again = study_in(&file);
    text_free(&file);
    study_free(&study);
    return again;
}

static Printed rows_at(const Study *study, int step) {
    return position_rows(study_game(study), &study->steps[step].puzzle.position);
}

static Text sample_with(const char *from, const char *to) {
    Text lines = {0};
    text_add(&lines, SAMPLE);
    Text changed = text_replacing(&lines, from, to);
    Text file = text_with_checks(changed.data, NULL);
    text_free(&lines);
    text_free(&changed);
    return file;
}

// Frees the file.
static void assert_refused(Text file, Fault fault, int line, const char *cause) {
    Study study;
    Refusal refusal;
    if (study_read(file.data, file.length, &study, &refusal)) {
        fail_msg("it was read:\n%s", file.data);
    }
    assert_refusal_is(&refusal, fault, line, cause);
    assert_int_equal(study.count, 0);
    text_free(&file);
}

TEST(the_manuals_study_is_a_tree_of_two_moves) {
    Text file =
        text_with_checks("tsubu study 1\ngame: stones\nname: Two%20ways\nsteps: 3\nseed: 1\n"
                         "at: 3\nline: 3\npage\n| game: stones\n| queue: RB GY\n| board:\n"
                         "move 1u\ncomment too%20far%20left\nmove 3u after=1\nend =\n",
                         NULL);
    Study study = written_and_read(study_in(&file), STUDY_TO_KEEP);
    assert_string_equal(study.title.text, "Two ways");
    assert_int_equal(study.current, 2);
    assert_int_equal(study.steps[2].parent, 0);
    assert_string_equal(study.steps[1].comment.text, "too far left");
    assert_string_equal(rows_at(&study, 1).text, "B...../R.....");
    assert_string_equal(rows_at(&study, 2).text, "..B.../..R...");
    study_free(&study);
    text_free(&file);
}

TEST(what_is_said_of_a_move_is_kept) {
    Study study = study_with_steps("blocks", BLOCKS_PAGE "move T4u1 given hidden\n"
                                                         "move T1u1 after=1 drop=38 dealt\n");
    study = written_and_read(study, STUDY_TO_KEEP);
    const StudyStep *steps = study.steps;
    assert_true(steps[1].is_given && steps[1].is_hidden && !steps[1].played.is_dealt);
    assert_true(!steps[2].is_given && !steps[2].is_hidden && steps[2].played.is_dealt);
    assert_int_equal(steps[1].puzzle.position.queue.length, 2);
    assert_true(steps[2].puzzle.position.queue.length > 2);
    assert_int_equal(steps[2].puzzle.position.score, 38);
    study_free(&study);
}

TEST(a_step_on_the_line_is_never_hidden) {
    Study study = study_with_steps("blocks", BLOCKS_PAGE "move T1u1 hidden\nmove I4u1 hidden\n");
    assert_int_equal(study_line_end(&study), 2);
    study_free(&study);
}

TEST(a_page_keeps_the_piece_that_it_shows_or_draws) {
    Study study = study_with_steps("blocks", BLOCKS_PAGE "shows T1u1\n" BLOCKS_PAGE
                                                         "draws O 9 39 10 39 9 40 10 40\n");
    study = written_and_read(study, STUDY_TO_SHARE);
    const Notation *notation = study_game(&study)->notation;
    assert_true(study.steps[0].shows_move && !study.steps[1].shows_move);
    assert_string_equal(notation->name_move(study.steps[0].shown_move).text, "T1u1");
    const Cell cells[] = {{8, 38}, {9, 38}, {8, 39}, {9, 39}};
    assert_string_equal(notation->name_piece(study.steps[1].drawn.piece).text, "O");
    assert_memory_equal(study.steps[1].drawn.cells, cells, sizeof cells);
    study_free(&study);
}

TEST(settling_fires_what_is_ready_without_a_piece) {
    Study study = study_with_steps("stones", "page\n| game: stones\n| queue: GY\n| board:\n"
                                             "| B.....\n| RRRR..\nsettle\n");
    study = written_and_read(study, STUDY_TO_KEEP);
    assert_string_equal(rows_at(&study, 1).text, "B.....");
    assert_int_equal(study.steps[1].puzzle.position.queue.length, 1);
    study_free(&study);
}

TEST(the_times_of_comments_are_kept_but_not_shared) {
    Study study = study_with_steps("blocks", BLOCKS_PAGE "comment a%3Db changed=7\n"
                                                         "move T1u1\ncomment changed=9\n");
    study = written_and_read(study, STUDY_TO_KEEP);
    assert_int_equal(study.steps[0].comment.changed_at, 7);
    assert_null(study.steps[1].comment.text);
    assert_int_equal(study.steps[1].comment.changed_at, 9);
    study = written_and_read(study, STUDY_TO_SHARE);
    assert_string_equal(study.steps[0].comment.text, "a=b");
    assert_int_equal(study.steps[0].comment.changed_at + study.steps[1].comment.changed_at, 0);
    study_free(&study);
}

TEST(a_name_or_a_comment_comes_back_whatever_it_says) {
    static const char *const TEXTS[] = {
        "changed=5", "two\nlines", "end =123456", "tsubu replay 1", "> so",
        "--",        "|",          "100%",        "　ｗ×",          "try `T1u1`",
        "`",         "```",        "a```b",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Study study = study_with_steps("blocks", BLOCKS_PAGE);
        assert_true(remark_set(&study.title, span_of(TEXTS[i]), MAX_TITLE_BYTES, 0));
        assert_true(remark_set(&study.steps[0].comment, span_of(TEXTS[i]), MAX_COMMENT_BYTES, 0));
        study = written_and_read(study, STUDY_TO_SHARE);
        assert_string_equal(study.title.text, TEXTS[i]);
        assert_string_equal(study.steps[0].comment.text, TEXTS[i]);
        study_free(&study);
    }
}

TEST(what_no_version_would_write_is_damage_at_its_line) {
    static const struct {
        const char *from, *to;
        int line;
        const char *cause;
    } CASES[] = {
        {"Tee", "T%e", 3, "\"T%e\" does not belong"},
        {"steps: 3", "steps: three", 4, "\"three\" does not belong"},
        {"steps: 3", "steps: 0", 4, "\"0\" does not belong"},
        {"steps: 3", "steps: 65537", 4, "\"65537\" does not belong"},
        {"seed: 1", "seed:", 5, "part of this line is missing"},
        {"at: 1", "at: 4", 6, "\"4\" does not belong"},
        {"line: 3", "line: 4", 7, "\"4\" does not belong"},
        {"page", "edit", 8, "\"edit\" does not belong"},
        {"page", "page hidden", 8, "\"page\" does not belong"},
        {"| game: blocks\n| queue: T I O", "| game: stones", 8, "for stones, not blocks"},
        {"T I O", "T Q O", 10, "\"Q\""},
        {"shows T1u1", "shows T1u9", 12, "\"T1u9\" does not belong"},
        {"shows T1u1", "shows 3u", 12, "\"3u\" does not belong"},
        {"shows T1u1", "draws Q 1 1 2 1 3 1 4 1", 12, "\"Q\" does not belong"},
        {"shows T1u1", "draws", 12, "part of this line is missing"},
        {"shows T1u1", "draws I 8 1 9 1 10 1 11 1", 12, "\"11\" does not belong"},
        {"shows T1u1", "draws I 1 38 1 39 1 40 1 41", 12, "\"41\" does not belong"},
        {"move T1u1", "move x+", 13, "\"x+\" does not belong"},
        {"move T1u1", "move S1u1", 13, "\"S1u1\" does not belong"},
        {"move T1u1", "move T1u1 after=0", 13, "\"move\" does not belong"},
        {"move T1u1", "settle", 13, "\"settle\" does not belong"},
        {"flat", "fl%t", 14, "\"fl%t\" does not belong"},
        {"end =", "end =\nmove O8u1", 17, "\"move\" does not belong"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(sample_with(CASES[i].from, CASES[i].to), FAULT_DAMAGED, CASES[i].line,
                       CASES[i].cause);
    }
}

TEST(an_unknown_word_under_a_check_that_holds_is_from_a_newer_version) {
    static const struct {
        const char *from, *to;
        int line;
    } CASES[] = {
        {"study 1", "study 2", 1},
        {"game: blocks", "author: me\ngame: blocks", 2},
        {"game: blocks", "game: marbles", 2},
        {"game: blocks", "game: blocks wide", 2},
        {"Tee", "Tee bold", 3},
        {"seed: 1", "tags: 1", 5},
        {"seed: 1", "seed: 1 2", 5},
        {"shows T1u1", "shows T1u1 faintly", 12},
        {"move T1u1", "move T1u1 starred", 13},
        {"move I4u1", "arrow 1 2", 15},
        {"end =", "quiz\nend =", 16},
        {"end =", "finish =", 16},
        {"end =", "end here =", 16},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(sample_with(CASES[i].from, CASES[i].to), FAULT_NEWER, CASES[i].line,
                       "newer version");
    }
}

TEST(a_file_that_fails_its_check_is_damaged_where_that_shows) {
    Text file = text_with_checks(SAMPLE, NULL);
    assert_refused(text_replacing(&file, "flat", "flap"), FAULT_DAMAGED, 16, "fails its check");
    assert_refused(text_replacing(&file, "shows", "shown"), FAULT_DAMAGED, 12, "fails its check");
    assert_refused(text_replacing(&file, "I4u1", "I4u7"), FAULT_DAMAGED, 15, "\"I4u7\"");
    text_free(&file);
    assert_refused(sample_with("end =\n", ""), FAULT_CUT, 15, "cut short");
}

TEST(a_name_may_have_240_bytes_and_no_more) {
    Text name = {0};
    text_printf(&name, "%0*d", MAX_TITLE_BYTES, 0);
    Text file = sample_with("Tee", name.data);
    Study study = study_in(&file);
    assert_string_equal(study.title.text, name.data);
    text_add_char(&name, '0');
    assert_refused(sample_with("Tee", name.data), FAULT_DAMAGED, 3, "does not belong");
    study_free(&study);
    text_free(&file);
    text_free(&name);
}

TEST(the_head_is_read_without_the_steps_even_with_the_longest_name) {
    Text name = {0};
    for (int i = 0; i < MAX_TITLE_BYTES; i++) {
        text_add(&name, "%25");
    }
    text_add(&name, " changed=9007199254740991");
    Text file = sample_with("Tee", name.data);
    text_printf(&file, "%01000d", 0);
    StudyHead head;
    Refusal refusal;
    assert_true(study_read_head(span_of(file.data), &head, &refusal));
    assert_string_equal(head.game->name, "blocks");
    assert_int_equal(head.step_count, 3);
    assert_int_equal(strlen(head.title.text), MAX_TITLE_BYTES);
    free(head.title.text);
    text_free(&file);
    text_free(&name);

    assert_false(study_read_head(span_of("tsubu study 1\ngame: marbles\n"), &head, &refusal));
    assert_refusal_is(&refusal, FAULT_NEWER, 2, "newer version");
    assert_false(study_read_head(span_of("game: blocks\n"), &head, &refusal));
    assert_refusal_is(&refusal, FAULT_UNREADABLE, 1, "does not begin with \"tsubu study 1\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_study_is_a_tree_of_two_moves),
        cmocka_unit_test(what_is_said_of_a_move_is_kept),
        cmocka_unit_test(a_step_on_the_line_is_never_hidden),
        cmocka_unit_test(a_page_keeps_the_piece_that_it_shows_or_draws),
        cmocka_unit_test(settling_fires_what_is_ready_without_a_piece),
        cmocka_unit_test(the_times_of_comments_are_kept_but_not_shared),
        cmocka_unit_test(a_name_or_a_comment_comes_back_whatever_it_says),
        cmocka_unit_test(what_no_version_would_write_is_damage_at_its_line),
        cmocka_unit_test(an_unknown_word_under_a_check_that_holds_is_from_a_newer_version),
        cmocka_unit_test(a_file_that_fails_its_check_is_damaged_where_that_shows),
        cmocka_unit_test(a_name_may_have_240_bytes_and_no_more),
        cmocka_unit_test(the_head_is_read_without_the_steps_even_with_the_longest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
