#include "formats/notebook_replay.h"

#include "formats/position_text.h"
#include "sim/playback.h"

// The run's first position, with the pieces that its later pages reveal.
static Position opening_of(const Notebook *notebook, PageRun run) {
    Position opening = notebook->pages[run.first].position;
    for (int page = run.first + 1; page < run.end; page++) {
        const Queue *queue = &notebook->pages[page].position.queue;
        for (int i = notebook_position_after(notebook, page - 1).queue.length;
             i < queue->length && opening.queue.length < QUEUE_CAPACITY; i++) {
            queue_push(&opening.queue, queue_at(queue, i));
        }
    }
    return opening;
}

// By way of position text, so that it deals on just as its replay will.
static bool set_up(const Game *game, Position start, const char *mode, Setup *setup, Error *error) {
    if (mode != NULL &&
        !game_find_variant(game, span_of(mode), span_of(""), &start.variant, error)) {
        return false;
    }
    Text text = {0};
    position_write(game, &start, &text);
    bool ok = (!text.failed || refuse(error, 0, "out of memory")) &&
              position_read(text_string(&text), text.length, &game, &start, error);
    text_free(&text);
    *setup = setup_from_position(game, &start, 0);
    setup->by_bot = true;
    return ok;
}

// Unlike a notebook, a game deals: a piece beyond the longest queue, or garbage, may not fit.
static bool is_at(const Game *game, const Position *position, const NotebookPage *page) {
    Position wanted = page->position;
    queue_keep_first(&wanted.queue, 1);
    return position_leads_to(game, &wanted, position) &&
           (!page->has_move || game_allows(game, position, page->move));
}

static int count_moves(const Notebook *notebook) {
    int count = 0;
    for (int page = 0; page < notebook->page_count; page++) {
        count += notebook->pages[page].has_move;
    }
    return count;
}

bool notebook_to_session(const Notebook *notebook, PageRun run, const char *mode, Session *session,
                         Notes *notes, Error *error) {
    const Game *game = notebook->game;
    *session = (Session){.view = view_default(), .started = true};
    if (run.move_count == 0) {
        return refuse(error, 0, "no page has a legal move, so there is no game in this");
    }
    if (!set_up(game, opening_of(notebook, run), mode, &session->setup, error)) {
        return false;
    }
    playback_begin(&session->run, &session->setup);
    const Position *position = &session->run.play.position;
    int page = run.first;
    for (; page < run.end && is_at(game, position, &notebook->pages[page]); page++) {
        Input input = {.kind = INPUT_MOVE, .subject = notebook->pages[page].move};
        if (!notebook->pages[page].has_move) {
            continue;
        }
        if (!journal_add(&session->journal, input)) {
            return refuse(error, 0, "out of memory");
        }
        playback_apply(&session->run, &session->setup, input);
    }
    if (position->moves < count_moves(notebook)) {
        notes_add(notes,
                  "only pages %d to %d are played: an edit, garbage or the longest queue ends them",
                  run.first + 1, page);
    }
    return true;
}
