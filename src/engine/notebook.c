#include "engine/notebook.h"

#include "base/json.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum {
    // A queue that is cut from a longer one is filled up again before a player could see its end.
    LOW_QUEUE = 16,
};

void notes_keep(Notes *notes, const Error *note) {
    for (int i = 0; i < notes->count; i++) {
        if (strcmp(notes->list[i].format, note->format) == 0) {
            return;
        }
    }
    if (notes->count < MAX_NOTES) {
        notes->list[notes->count++] = *note;
    }
}

void notes_keep_all(Notes *notes, const Notes *more) {
    for (int i = 0; i < more->count; i++) {
        notes_keep(notes, &more->list[i]);
    }
}

void notes_write_json(const Notes *notes, const char *key, Text *out) {
    json_open_array(out, key);
    for (int i = 0; i < notes->count; i++) {
        json_open_object(out, NULL);
        error_write_json(&notes->list[i], out);
        json_close_object(out);
    }
    json_close_array(out);
}

void notebook_free(Notebook *notebook) {
    free(notebook->pages);
    text_free(&notebook->comments);
    *notebook = (Notebook){0};
}

void notebook_clear_pages(Notebook *notebook) {
    notebook->page_count = 0;
    text_clear(&notebook->comments);
}

static bool make_room(Notebook *notebook, Error *error) {
    if (notebook->page_count < notebook->capacity) {
        return true;
    }
    if (notebook->page_count == MAX_NOTEBOOK_PAGES) {
        return refuse(error, 0, "there are more than %d pages", MAX_NOTEBOOK_PAGES);
    }
    int capacity = max_int(2 * notebook->capacity, 1);
    NotebookPage *grown = realloc(notebook->pages, (size_t)capacity * sizeof *grown);
    if (grown == NULL) {
        return refuse(error, 0, "out of memory");
    }
    notebook->pages = grown;
    notebook->capacity = capacity;
    return true;
}

NotebookPage *notebook_add_page(Notebook *notebook, const Position *position, Error *error) {
    // The position may be that of a page, which growing moves.
    NotebookPage page = {.position = *position};
    if (!make_room(notebook, error)) {
        return NULL;
    }
    notebook->pages[notebook->page_count] = page;
    return &notebook->pages[notebook->page_count++];
}

NotebookPage *notebook_add_move(Notebook *notebook, Move move, Error *error) {
    ASSERT(notebook->page_count > 0);
    NotebookPage *page =
        notebook_add_page(notebook, &notebook->pages[notebook->page_count - 1].position, error);
    if (page != NULL) {
        page[-1].has_move = true;
        page[-1].move = move;
        page->follows = true;
        notebook->game->rules->apply(&page->position, move, NULL);
    }
    return page;
}

NotebookPage *notebook_go_on_to(Notebook *notebook, const Position *position, Error *error) {
    if (notebook->page_count == 0) {
        return notebook_add_page(notebook, position, error);
    }
    Position after = notebook_position_after(notebook, notebook->page_count - 1);
    bool is_same = position_leads_to(notebook->game, &after, position) &&
                   after.queue.length >= min_int(position->queue.length, LOW_QUEUE);
    NotebookPage *page = notebook_add_page(notebook, is_same ? &after : position, error);
    if (page != NULL) {
        page->follows = is_same && page[-1].has_move;
    }
    return page;
}

// Each comment follows a zero, so that no comment is at 0.
bool notebook_set_comment(Notebook *notebook, Span comment, Error *error) {
    ASSERT(notebook->page_count > 0);
    NotebookPage *page = &notebook->pages[notebook->page_count - 1];
    Text *comments = &notebook->comments;
    page->comment_at = 0;
    if (comment.length == 0) {
        return true;
    }
    text_add_char(comments, '\0');
    size_t start = comments->length;
    unicode_add_valid(comments, comment.start, comment.length);
    if (comments->failed) {
        return refuse(error, 0, "out of memory");
    }
    page->comment_at = start;
    return true;
}

const char *notebook_comment(const Notebook *notebook, int page) {
    ASSERT(is_index(page, notebook->page_count));
    return text_string(&notebook->comments) + notebook->pages[page].comment_at;
}

Position notebook_position_after(const Notebook *notebook, int page) {
    ASSERT(is_index(page, notebook->page_count));
    Position position = notebook->pages[page].position;
    if (notebook->pages[page].has_move) {
        notebook->game->rules->apply(&position, notebook->pages[page].move, NULL);
    }
    return position;
}

bool position_leads_to(const Game *game, const Position *position, const Position *next) {
    const Notation *notation = game->notation;
    BoardCells first;
    BoardCells second;
    notation->list_cells(position, &first);
    notation->list_cells(next, &second);
    return memcmp(first.cells, second.cells,
                  (size_t)first.width * (size_t)first.height * (size_t)first.depth) == 0 &&
           queue_starts_with(&next->queue, &position->queue) &&
           (notation->name_held == NULL ||
            strcmp(notation->name_held(position).text, notation->name_held(next).text) == 0);
}

bool notebook_continues(const Notebook *notebook, int page) {
    if (notebook->pages[page].follows) {
        return true;
    }
    Position after = notebook_position_after(notebook, page - 1);
    return position_leads_to(notebook->game, &after, &notebook->pages[page].position);
}

PageRun notebook_run_from(const Notebook *notebook, int page) {
    while (page < notebook->page_count && !notebook->pages[page].has_move) {
        page++;
    }
    PageRun run = {page, page, 0};
    while (run.end < notebook->page_count &&
           (run.end == page || notebook_continues(notebook, run.end))) {
        run.move_count += notebook->pages[run.end++].has_move;
    }
    return run;
}

PageRun notebook_longest_run(const Notebook *notebook) {
    PageRun longest = {0};
    for (PageRun run = notebook_run_from(notebook, 0); run.move_count > 0;
         run = notebook_run_from(notebook, run.end)) {
        longest = run.move_count > longest.move_count ? run : longest;
    }
    return longest;
}
