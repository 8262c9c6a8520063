#include "hosts/cli/input.h"

#include "app/practice/lessons.h"
#include "base/unicode.h"
#include "formats/document_unwrap.h"
#include "formats/notebook_replay.h"
#include "formats/study_file.h"
#include "formats/study_import.h"
#include "formats/study_notebook.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "platform/files.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Text text;
    const char *file; // null for what was pasted
} Source;

static void source_close(Source *source) {
    text_free(&source->text);
}

// Call source_close() afterwards in any case.
static bool source_open(const char *operand, size_t most, Source *source, Error *error) {
    *source = (Source){.file = operand};
    if (access(operand, F_OK) != 0 && link_is_recognised(operand, strlen(operand))) {
        source->file = NULL;
        text_add(&source->text, operand);
        return !source->text.failed || refuse(error, 0, "out of memory");
    }
    return file_read(operand, most, &source->text, error);
}

static DocumentKind kind_of(const Source *source) {
    return document_kind_of(text_string(&source->text), source->text.length);
}

static Status read_recording(const Source *source, bool is_open, Recording *recording,
                             Refusal *refusal) {
    if (is_open &&
        recording_read(text_string(&source->text), source->text.length, recording, refusal)) {
        return STATUS_DONE;
    }
    complain_of_error(source->file, &refusal->error);
    bool was_checked = refusal->fault != FAULT_UNREADABLE && refusal->fault != FAULT_NEWER;
    return was_checked ? STATUS_NO : STATUS_BAD_INPUT;
}

Status input_read_recording(const char *operand, Recording *recording, Refusal *refusal) {
    *recording = (Recording){0};
    *refusal = (Refusal){.fault = FAULT_UNREADABLE};
    Source source;
    bool is_open =
        source_open(operand, format_most_bytes(&REPLAY_FORMAT), &source, &refusal->error);
    Status status = read_recording(&source, is_open, recording, refusal);
    source_close(&source);
    return status;
}

static bool read_pages(const Source *source, bool takes_replay, Notebook *notebook, Error *error) {
    const char *bytes = text_string(&source->text);
    DocumentKind kind = kind_of(source);
    if (kind != DOCUMENT_STUDY && !(takes_replay && kind == DOCUMENT_REPLAY)) {
        return notebook_read(bytes, source->text.length, notebook, error);
    }
    Study study;
    Notes notes = {0};
    bool ok = study_read_pasted(bytes, source->text.length, 0, &study, &notes, error) &&
              study_line_to_notebook(&study, notebook, error);
    notes_keep_all(&notebook->notes, &notes);
    if (ok && study_has_branches(&study)) {
        notes_add(&notebook->notes, "only the study's current line is taken, without its branches");
    }
    study_free(&study);
    return ok;
}

static bool take_pages(const Source *source, bool is_open, bool takes_replay, Notebook *notebook,
                       Error *error) {
    *notebook = (Notebook){0};
    if (is_open && read_pages(source, takes_replay, notebook, error)) {
        complain_of_notes(source->file, &notebook->notes);
        return true;
    }
    complain_of_error(source->file, error);
    notebook_free(notebook);
    return false;
}

bool input_read_pages(const char *operand, bool takes_replay, Notebook *notebook) {
    Source source;
    Error error;
    bool is_open = source_open(operand, format_most_bytes(&STUDY_FORMAT), &source, &error);
    bool ok = take_pages(&source, is_open, takes_replay, notebook, &error);
    source_close(&source);
    return ok;
}

static bool read_page_option(const Call *call, int count, int *page) {
    uint64_t number = 1;
    bool ok = options_read_number(call, OPTION_PAGE, 1, (uint64_t)count, &number);
    *page = (int)number - 1;
    return ok;
}

bool input_choose_page(const Call *call, const Notebook *notebook, int *page) {
    return read_page_option(call, notebook->page_count, page);
}

bool input_read_study(const Call *call, const char *operand, uint64_t seed, Study *study,
                      Notes *notes) {
    Source source;
    Error error;
    bool ok = source_open(operand, format_most_bytes(&STUDY_FORMAT), &source, &error) &&
              study_read_pasted(text_string(&source.text), source.text.length, seed, study, notes,
                                &error);
    if (!ok) {
        complain_of_error(source.file, &error);
    }
    source_close(&source);
    int page = 0;
    if (ok && call->options[OPTION_PAGE] != NULL) {
        ok = read_page_option(call, study->steps[study_line_end(study)].depth + 1, &page);
        study_go(study, study_line_at(study, page));
    }
    return ok;
}

static Status play_pages(const Call *call, const Source *source, Recording *recording) {
    Notebook notebook;
    Error error;
    int page = 0;
    if (!take_pages(source, true, false, &notebook, &error) ||
        !input_choose_page(call, &notebook, &page)) {
        notebook_free(&notebook);
        return STATUS_BAD_INPUT;
    }
    PageRun run = call->options[OPTION_PAGE] != NULL ? notebook_run_from(&notebook, page)
                                                     : notebook_longest_run(&notebook);
    const char *mode = call->options[OPTION_MODE];
    if (mode == NULL && kind_of(source) != DOCUMENT_STUDY) {
        mode = game_record_mode(notebook.game);
    }
    Notes notes = {0};
    bool ok = notebook_to_session(&notebook, run, mode, &recording->session, &notes, &error);
    complain_of_notes(source->file, &notes);
    if (!ok) {
        complain_of_error(source->file, &error);
    }
    notebook_free(&notebook);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status input_read_game(const Call *call, const char *operand, Recording *recording) {
    *recording = (Recording){0};
    Refusal refusal = {.fault = FAULT_UNREADABLE};
    Source source;
    bool is_open = source_open(operand, format_most_bytes(&REPLAY_FORMAT), &source, &refusal.error);
    DocumentKind kind = is_open ? kind_of(&source) : DOCUMENT_UNKNOWN;
    Status status = STATUS_BAD_INPUT;
    if (kind == DOCUMENT_STUDY ||
        (is_open && kind == DOCUMENT_UNKNOWN &&
         link_is_recognised(text_string(&source.text), source.text.length))) {
        status = play_pages(call, &source, recording);
    } else if (call->options[OPTION_PAGE] != NULL || call->options[OPTION_MODE] != NULL) {
        complain("--page and --mode are for a link or a study, and this is neither");
    } else {
        status = read_recording(&source, is_open, recording, &refusal);
    }
    source_close(&source);
    return status;
}

bool input_read_puzzle(const Call *call, Puzzle *puzzle) {
    Notebook notebook;
    int page = 0;
    bool ok = input_read_pages(call->operands[0], false, &notebook) &&
              input_choose_page(call, &notebook, &page);
    if (ok) {
        *puzzle = notebook_puzzle(&notebook, page);
    }
    if (ok && notebook.page_count > 1 && notebook.goal.count == 0 &&
        call->options[OPTION_PAGE] == NULL) {
        complain("this is page 1 of %d; --page chooses another", notebook.page_count);
    }
    notebook_free(&notebook);
    return ok;
}

bool input_read_position(const Call *call, const Game **game, Position *position) {
    Puzzle puzzle;
    if (!input_read_puzzle(call, &puzzle)) {
        return false;
    }
    *game = puzzle.game;
    *position = puzzle.position;
    return true;
}

static const char *why_illegal(const Game *game, const Position *position) {
    if (position->over) {
        return "the game is over";
    }
    if (game_has_queue(game) && position->queue.length == 0) {
        return "the queue is empty";
    }
    return game->turns != NULL ? "it changes nothing" : "tsubu compare lists the legal ones";
}

Status input_read_move(const Game *game, const Position *position, const char *operand, int number,
                       Move *move) {
    Text folded = {0};
    unicode_fold(&folded, operand, strlen(operand));
    bool is_move = game->notation->read_move(span_trim(span_of(text_string(&folded))), move);
    text_free(&folded);
    if (!is_move) {
        complain("%s is not a %s move; one looks like %s", span_quote(span_of(operand)).text,
                 game->name, game->notation->move_example);
        return STATUS_BAD_INPUT;
    }
    if (!game_allows(game, position, *move)) {
        complain("move %d, %s, is illegal: %s", number, game->notation->name_move(*move).text,
                 why_illegal(game, position));
        return STATUS_NO;
    }
    return STATUS_DONE;
}

bool input_find_lesson(const char *id, int *lesson) {
    *lesson = lessons_find(id);
    if (*lesson == NO_LESSON) {
        complain("unknown lesson %s; tsubu lessons lists them", span_quote(span_of(id)).text);
    }
    return *lesson != NO_LESSON;
}
