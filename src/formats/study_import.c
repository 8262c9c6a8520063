#include "formats/study_import.h"

#include "formats/document_unwrap.h"
#include "formats/links.h"
#include "formats/replay.h"
#include "formats/study_file.h"
#include "sim/move_iterator.h"

static StudyStep step_of_page(const Notebook *notebook, int page, const StudyStep *before) {
    const NotebookPage *pages = notebook->pages;
    StudyStep step;
    if (!pages[page].follows || !pages[page - 1].has_move ||
        !step_of_move(before, (StudyMove){.move = pages[page - 1].move}, &step)) {
        Puzzle puzzle = notebook_puzzle(notebook, page);
        step = step_of_puzzle(before, STEP_PAGE, &puzzle);
    }
    return step;
}

static bool add_pages(const Notebook *notebook, Study *study) {
    bool is_puzzle = notebook->goal.count > 0;
    for (int page = 0; page < notebook->page_count; page++) {
        if (page > 0) {
            StudyStep made = step_of_page(notebook, page, &study->steps[page - 1]);
            if (study_add(study, page - 1, &made) == NO_STEP) {
                return false;
            }
        }
        const NotebookPage *source = &notebook->pages[page];
        StudyStep *step = &study->steps[page];
        step->is_hidden = is_puzzle && page > 0;
        step->shows_move = !is_puzzle && source->has_move;
        step->shown_move = source->move;
        step->drawn = is_puzzle ? (DrawnPiece){0} : source->drawn;
        Span comment = span_of(notebook_comment(notebook, page));
        if (!remark_set(&step->comment, comment, MAX_COMMENT_BYTES, 0)) {
            return false;
        }
    }
    return true;
}

static bool read_notebook(const char *bytes, size_t count, uint64_t seed, Study *study,
                          Notes *notes, Error *error) {
    Notebook notebook;
    if (!notebook_read(bytes, count, &notebook, error)) {
        return false;
    }
    Puzzle first = notebook_puzzle(&notebook, 0);
    bool ok = study_begin(study, &first, seed) && add_pages(&notebook, study);
    notes_keep_all(notes, &notebook.notes);
    notebook_free(&notebook);
    return ok || refuse(error, 0, "out of memory");
}

// The study deals as the game did. Where that does not give the game's board, as when a rival's
// garbage has landed, the board becomes a page. False if the study has no room.
static bool add_played_move(Study *study, const Play *play) {
    const StudyStep *last = &study->steps[study->count - 1];
    int64_t drop_points = play->before.score - last->puzzle.position.score;
    StudyMove played = {play->last_move,
                        (int)min_millis(max_millis(drop_points, 0), MOST_DROP_POINTS), true};
    StudyStep step;
    if (step_of_move(last, played, &step)) {
        Position dealt = step.puzzle.position;
        queue_keep_first(&dealt.queue, play->position.queue.length);
        if (position_leads_to(play->game, &dealt, &play->position)) {
            return study_add(study, study->count - 1, &step) != NO_STEP;
        }
    }
    step =
        step_of_puzzle(last, STEP_PAGE, &(Puzzle){.game = play->game, .position = play->position});
    return study_add(study, study->count - 1, &step) != NO_STEP;
}

static bool read_replay(const char *bytes, size_t count, Study *study, Notes *notes,
                        Refusal *refusal) {
    Session session;
    bool ok =
        replay_read(bytes, count, &session, refusal) &&
        (study_begin(study, &(Puzzle){.game = session.setup.game, .position = session.setup.start},
                     session.setup.seed) ||
         refuse_no_memory(refusal));
    MoveIterator iterator;
    if (ok) {
        move_iterator_begin(&iterator, &session);
    }
    while (ok && move_iterator_next(&iterator)) {
        if (!add_played_move(study, &iterator.run.play)) {
            notes_add(notes, "only the first %d pages are read", study->count);
            break;
        }
    }
    session_close(&session);
    return ok;
}

bool study_read_pasted(const char *bytes, size_t count, uint64_t seed, Study *study, Notes *notes,
                       Error *error) {
    *study = (Study){0};
    DocumentKind kind = document_kind_of(bytes, count);
    Refusal refusal;
    bool ok = false;
    if (kind == DOCUMENT_STUDY) {
        ok = study_read(bytes, count, study, &refusal);
    } else if (kind == DOCUMENT_REPLAY) {
        ok = read_replay(bytes, count, study, notes, &refusal);
    } else {
        ok = read_notebook(bytes, count, seed, study, notes, &refusal.error);
    }
    if (!ok) {
        *error = refusal.error;
        study_free(study);
    }
    return ok;
}

bool study_is_one_position(const Study *study) {
    const StudyStep *step = &study->steps[0];
    return study->count == 1 && !step->shows_move && step->drawn.cell_count == 0 &&
           step->comment.text == NULL && study->title.text == NULL;
}
