#include "formats/notebook_replay.h"

#include "sim/playback.h"

static int next_move(const Notebook *notebook, int page) {
    while (page < notebook->page_count && !notebook->pages[page].has_move) {
        page++;
    }
    return page;
}

bool notebook_to_session(const Notebook *notebook, Session *session, Notes *notes, Error *error) {
    const Game *game = notebook->game;
    *session = (Session){.view = view_default(), .started = true};
    int first = next_move(notebook, 0);
    if (first == notebook->page_count) {
        return refuse(error, 0, "no page has a legal move, so there is no game in this");
    }
    session->setup = setup_from_position(game, &notebook->pages[first].position, 0);
    session->setup.by_bot = true;
    playback_begin(&session->run, &session->setup);
    int end = first + notebook_run_length(notebook, first);
    int page = first;
    // Unlike a notebook, a game deals: a new tile, or garbage, may be in a move's way.
    while (page < end &&
           game_allows(game, &session->run.play.position, notebook->pages[page].move)) {
        Input input = {.kind = INPUT_MOVE, .subject = notebook->pages[page++].move};
        if (!journal_add(&session->journal, input)) {
            return refuse(error, 0, "out of memory");
        }
        playback_apply(&session->run, &session->setup, input);
    }
    if (first > 0 || next_move(notebook, page) < notebook->page_count) {
        notes_add(notes, "only pages %d to %d are played, since the others are not the same game",
                  first + 1, page);
    }
    return true;
}
