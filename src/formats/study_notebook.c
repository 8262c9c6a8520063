#include "formats/study_notebook.h"

#include "formats/links.h"
#include "formats/notebook_replay.h"
#include "formats/replay.h"

static bool is_move(const Study *study, int step) {
    return step != NO_STEP && study->steps[step].kind == STEP_MOVE;
}

static bool goes_on(const Study *study, int step) {
    return is_move(study, step) || (step != NO_STEP && study->steps[step].continues);
}

static MoveRun run_from(const Study *study, int first) {
    MoveRun run = {first, first, 0};
    for (int next = study_next(study, first); goes_on(study, next);
         next = study_next(study, next)) {
        run.move_count += is_move(study, next) || study->steps[run.last].shows_move;
        run.last = next;
    }
    run.move_count += study->steps[run.last].shows_move;
    return run;
}

MoveRun study_find_run(const Study *study) {
    int step = study->current;
    while (goes_on(study, step)) {
        step = study->steps[step].parent;
    }
    // A record holds no new tiles.
    while (step != NO_STEP && game_has_queue(study_game(study))) {
        MoveRun run = run_from(study, step);
        if (run.move_count > 0) {
            return run;
        }
        step = study_next(study, run.last);
    }
    return (MoveRun){0};
}

static void add_dealt(Queue *queue, const Queue *dealt, int known) {
    for (int i = known; i < dealt->length && queue->length < QUEUE_CAPACITY; i++) {
        queue_push(queue, queue_at(dealt, i));
    }
}

// A notebook deals nothing, so its queue must hold what the moves after the step were dealt.
static Position with_pieces_to_come(const Study *study, int index) {
    const Game *game = study_game(study);
    Position whole = study->steps[index].puzzle.position;
    for (int next = study_next(study, index);
         is_move(study, next) && game_has_queue(game) && whole.queue.length < QUEUE_CAPACITY;
         next = study_next(study, next)) {
        const StudyStep *step = &study->steps[next];
        const StudyStep *before = &study->steps[step->parent];
        if (step->played.is_dealt) {
            Position position = before->puzzle.position;
            Dealer dealer = before->dealer;
            step_deal(before, &position, &dealer, NULL);
            add_dealt(&whole.queue, &position.queue, before->puzzle.position.queue.length);
            game->rules->apply(&position, step->played.move, NULL);
            add_dealt(&whole.queue, &step->puzzle.position.queue, position.queue.length);
        }
    }
    return whole;
}

// Null if the move does not lead to the step's board from the last page, as when garbage has
// landed.
static NotebookPage *follow_move(Notebook *notebook, const StudyStep *step, Error *error) {
    const Game *game = notebook->game;
    NotebookPage *last = &notebook->pages[notebook->page_count - 1];
    last->drawn = (DrawnPiece){0};
    last->has_move = move_find_listed(game, &last->position, step->played.move, &last->move);
    if (!last->has_move) {
        return NULL;
    }
    Position after = last->position;
    game->rules->apply(&after, last->move, NULL);
    bool follows = game->judge->hash(&after) == game->judge->hash(&step->puzzle.position) &&
                   after.queue.length >= step->puzzle.position.queue.length;
    return follows ? notebook_add_move(notebook, last->move, error) : NULL;
}

static bool add_page(const Study *study, int index, Notebook *notebook, Error *error) {
    const StudyStep *step = &study->steps[index];
    NotebookPage *page = NULL;
    if (step->kind == STEP_MOVE && notebook->page_count > 0) {
        page = follow_move(notebook, step, error);
    }
    if (page == NULL) {
        Position position = with_pieces_to_come(study, index);
        page = notebook_add_page(notebook, &position, error);
    }
    if (page == NULL) {
        return false;
    }
    page->has_move =
        step->shows_move && game_allows(notebook->game, &page->position, step->shown_move);
    page->move = step->shown_move;
    page->drawn = step->drawn;
    return notebook_set_comment(notebook, span_of(remark_text(&step->comment)), error);
}

// An edit takes the place of the board that it was made on, unless that has something to say.
static bool is_edited_away(const Study *study, int index) {
    const StudyStep *step = &study->steps[index];
    int next = study_next(study, index);
    return next != NO_STEP && study->steps[next].kind == STEP_EDIT && step->comment.text == NULL &&
           (step->kind == STEP_EDIT || (index == 0 && !step->shows_move));
}

static bool add_pages(const Study *study, int first, int last, Notebook *notebook, Error *error) {
    *notebook = (Notebook){.game = study_game(study)};
    for (int step = first; step != NO_STEP;
         step = step != last ? study_next(study, step) : NO_STEP) {
        if (is_edited_away(study, step)) {
            continue;
        }
        if (notebook->page_count == 0) {
            notebook->goal = study->steps[step].puzzle.goal;
        }
        if (!add_page(study, step, notebook, error)) {
            return false;
        }
    }
    return true;
}

bool study_line_to_notebook(const Study *study, Notebook *notebook, Error *error) {
    return add_pages(study, 0, NO_STEP, notebook, error);
}

// A queue holds only so many pieces, so a longer game is taken from the step in hand.
static int first_to_review(const Study *study, MoveRun run) {
    int depth = study->steps[study->current].depth;
    bool is_long = run.move_count > QUEUE_CAPACITY && depth > study->steps[run.first].depth &&
                   depth < study->steps[run.last].depth;
    return is_long ? study->current : run.first;
}

bool study_write_replay(const Study *study, Text *out, Notes *notes, Error *error) {
    MoveRun run = study_find_run(study);
    int first = first_to_review(study, run);
    bool is_pasted = false;
    for (int step = run.last; step >= first; step = study->steps[step].parent) {
        is_pasted |= study->steps[step].shows_move;
    }
    Notebook notebook;
    Session session = {0};
    bool ok = add_pages(study, first, run.last, &notebook, error) &&
              notebook_to_session(&notebook, notebook_longest_run(&notebook),
                                  is_pasted ? game_record_mode(notebook.game) : NULL, &session,
                                  notes, error);
    if (ok) {
        replay_write(&session, 0, out);
    }
    session_close(&session);
    notebook_free(&notebook);
    return ok && (!out->failed || refuse(error, 0, "out of memory"));
}
