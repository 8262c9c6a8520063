#include "support/pastes.h"

#include "formats/match_header.h"

Text text_with_checks(const char *lines, const Match *match) {
    Text text = {0};
    Writer writer = {.out = &text, .checksum = CHECKSUM_START};
    for (Span rest = span_of(lines); rest.length > 0;) {
        Span line = span_take_until(&rest, '\n');
        Span words = span_trim_end(line, "=");
        text_add_bytes(&text, words.start, words.length);
        if (words.length == line.length) {
            text_add_char(&text, '\n');
            continue;
        }
        Checksum checksum = writer_checksum(&writer);
        if (match != NULL && span_take_prefix(&words, "clock")) {
            assert_true(match_checksum(&checksum, match));
        }
        writer_end_line(&writer, checksum);
    }
    return text;
}

void assert_refusal_is(const Refusal *refusal, Fault fault, int line, const char *cause) {
    const Error *error = &refusal->error;
    if (refusal->fault != fault || error->line != line || strstr(error->message, cause) == NULL) {
        fail_msg("wanted %s, line %d: %s\ngot %s, line %d: %s", FAULT_NAMES[fault], line, cause,
                 FAULT_NAMES[refusal->fault], error->line, error->message);
    }
}

Notebook notebook_pasted(const char *text) {
    Notebook notebook;
    Error error;
    if (!notebook_read(text, strlen(text), &notebook, &error)) {
        fail_msg("%s\n%.200s", error.message, text);
    }
    return notebook;
}

static int count_steps(Span steps) {
    int count = 0;
    while (steps.length > 0) {
        Span line = span_take_until(&steps, '\n');
        Span key = take_word(&line);
        for (int kind = 0; kind < STEP_KIND_COUNT; kind++) {
            count += span_equals(key, STEP_KIND_NAMES[kind]);
        }
    }
    return count;
}

Study study_with_steps(const char *game, const char *steps) {
    int count = count_steps(span_of(steps));
    Text lines = {0};
    text_printf(&lines, "tsubu study 1\ngame: %s\nsteps: %d\nseed: 1\nat: 1\nline: %d\n%send =\n",
                game, count, count, steps);
    Text file = text_with_checks(lines.data, NULL);
    Study study;
    Refusal refusal;
    if (!study_read(file.data, file.length, &study, &refusal)) {
        fail_msg("line %d: %s\n%s", refusal.error.line, refusal.error.message, file.data);
    }
    text_free(&lines);
    text_free(&file);
    return study;
}

void assert_paste_is_refused(const char *text, const char *cause) {
    Notebook notebook;
    Error error;
    if (notebook_read(text, strlen(text), &notebook, &error)) {
        fail_msg("it was read: %.200s", text);
    }
    assert_contains(error.message, cause);
    assert_int_equal(notebook.page_count, 0);
}

void assert_only_note(const Notes *notes, const char *part) {
    if (notes->count != (part != NULL)) {
        fail_msg("wanted %s, got %d notes: %s", part != NULL ? part : "none", notes->count,
                 notes->count > 0 ? notes->list[notes->count - 1].message : "");
    }
    if (part != NULL) {
        assert_contains(notes->list[0].message, part);
    }
}

void notebook_play_named(Notebook *notebook, const char *moves) {
    for (Span rest = span_of(moves); rest.length > 0;) {
        Move move = 0;
        Error error;
        const Position *last = &notebook->pages[notebook->page_count - 1].position;
        assert_true(notebook->game->notation->read_move(take_word(&rest), &move));
        assert_true(game_allows(notebook->game, last, move));
        assert_non_null(notebook_add_move(notebook, move, &error));
    }
}

Printed notebook_move_names(const Notebook *notebook) {
    Text names = {0};
    for (int i = 0; i < notebook->page_count; i++) {
        const NotebookPage *page = &notebook->pages[i];
        Name name = page->has_move ? notebook->game->notation->name_move(page->move) : (Name){"-"};
        text_printf(&names, "%s%s", i > 0 ? " " : "", name.text);
    }
    return printed_from(&names);
}

Printed notebook_page_rows(const Notebook *notebook, int page) {
    assert_true(is_index(page, notebook->page_count));
    return position_rows(notebook->game, &notebook->pages[page].position);
}

Printed notebook_page_pieces(const Notebook *notebook, int page) {
    assert_true(is_index(page, notebook->page_count));
    const Notation *notation = notebook->game->notation;
    const Position *position = &notebook->pages[page].position;
    Text names = {0};
    if (notation->name_held != NULL && notation->name_held(position).text[0] != '\0') {
        text_printf(&names, "[%s]", notation->name_held(position).text);
    }
    for (int i = 0; i < position->queue.length; i++) {
        text_add(&names, names.length > 0 ? " " : "");
        text_add(&names, notation->name_piece(queue_at(&position->queue, i)).text);
    }
    return printed_from(&names);
}

Text notebook_as_link(const Notebook *notebook, Notes *notes) {
    Text link = {0};
    Error error;
    *notes = (Notes){0};
    if (!notebook_write_link(notebook, &link, notes, &error)) {
        fail_msg("%s", error.message);
    }
    return link;
}
