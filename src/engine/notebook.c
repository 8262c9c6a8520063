#include "engine/notebook.h"

#include "base/json.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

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

int notebook_run_length(const Notebook *notebook, int page) {
    int end = page;
    while (end < notebook->page_count && notebook->pages[end].has_move &&
           (end == page || notebook->pages[end].follows)) {
        end++;
    }
    return end - page;
}
