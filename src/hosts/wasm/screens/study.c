// The study in the arena, and those that are kept.
#include "app/practice/study_board.h"
#include "app/practice/study_json.h"
#include "base/json.h"
#include "formats/links.h"
#include "formats/study_notebook.h"
#include "hosts/wasm/page/page.h"

char *EXPORT(study_summary)(const PracticeController *practice) {
    Text reply = {0};
    study_write_summary(practice, &reply);
    return reply_text(&reply);
}

char *EXPORT(study_line)(const PracticeController *practice, int depth, int count) {
    Text reply = {0};
    study_write_line(&practice->arena.study, depth, count, &reply);
    return reply_text(&reply);
}

// One of WALK_NAMES.
void EXPORT(study_walk)(PracticeController *practice, const char *name, double now) {
    for (Walk walk = 0; walk < WALK_COUNT; walk++) {
        if (span_equals(span_of(name), WALK_NAMES[walk])) {
            study_board_walk(practice, walk, (Millis)now);
        }
    }
}

void EXPORT(study_go_to)(PracticeController *practice, int step, double now) {
    study_board_go(practice, step, (Millis)now);
}

void EXPORT(study_seek)(PracticeController *practice, int depth, double now) {
    study_board_go(practice, study_line_at(&practice->arena.study, depth), (Millis)now);
}

void EXPORT(study_show_answer)(PracticeController *practice, double now) {
    study_board_show_answer(practice, (Millis)now);
}

void EXPORT(study_comment)(PracticeController *practice, int step, const char *comment) {
    study_board_comment(practice, step, span_of(comment));
}

void EXPORT(study_keep)(PracticeController *practice, const char *title) {
    study_board_keep(practice, span_of(title));
}

void EXPORT(study_flush)(PracticeController *practice) {
    study_keeper_flush(&practice->keeper);
}

bool EXPORT(study_delete)(PracticeController *practice, const char *id) {
    return study_board_delete(practice, id);
}

char *EXPORT(study_text)(const PracticeController *practice, bool is_shared) {
    Text text = {0};
    study_write(&practice->arena.study, is_shared ? STUDY_TO_SHARE : STUDY_TO_KEEP, &text);
    return reply_text(&text);
}

// The "text" and its "notes", or the error. It frees the text.
static char *reply_written(bool ok, Text *text, const Notes *notes, const Error *error) {
    Text reply = reply_begin();
    if (ok) {
        json_put_string(&reply, "text", text_string(text));
        notes_write_json(notes, "notes", &reply);
    } else {
        error_write_json(error, &reply);
    }
    reply.failed |= text->failed;
    text_free(text);
    return reply_end(&reply);
}

// The position or the whole line, as its game's community shares it.
char *EXPORT(study_link)(const PracticeController *practice, bool is_line) {
    Text link = {0};
    Notes notes = {0};
    Error error;
    ShareScope scope = is_line ? SHARE_LINE : SHARE_POSITION;
    bool ok = study_board_write_link(practice, scope, &link, &notes, &error);
    return reply_written(ok, &link, &notes, &error);
}

// The replay of the moves to review.
char *EXPORT(study_replay)(const PracticeController *practice) {
    Text replay = {0};
    Notes notes = {0};
    Error error;
    bool ok = study_write_replay(&practice->arena.study, &replay, &notes, &error);
    return reply_written(ok, &replay, &notes, &error);
}

// The "notes" on a link of so many characters.
char *EXPORT(link_notes)(int length) {
    Notes notes = {0};
    link_note_length((size_t)length, &notes);
    Text reply = reply_begin();
    notes_write_json(&notes, "notes", &reply);
    return reply_end(&reply);
}

// The kept studies of every game, the latest first.
char *EXPORT(page_studies)(Page *page) {
    StudyList studies = studies_list(&page->app, NULL);
    Text reply = {0};
    json_open_array(&reply, NULL);
    for (size_t i = 0; i < studies.count; i++) {
        const ListedStudy *study = &studies.list[i];
        json_open_object(&reply, NULL);
        json_put_string(&reply, "id", study->id.text);
        json_put_string(&reply, "game", study->head.game->name);
        json_put_string(&reply, "title", remark_text(&study->head.title));
        json_put_number(&reply, "count", study->head.step_count);
        json_put_number(&reply, "changed_at", study->changed_at);
        json_close_object(&reply);
    }
    json_close_array(&reply);
    studies_free(&studies);
    return reply_text(&reply);
}
