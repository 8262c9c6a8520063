// All that a pasted text holds: pages of one game with their moves and comments, a goal, and notes
// of what could not be kept.
#pragma once

#include "engine/goal.h"

enum {
    MAX_NOTEBOOK_PAGES = 32768,
    MAX_NOTES = 8,
    DRAWN_PIECE_CELLS = 4,
};

// What was left out in reading or writing. A host words each as it does an error. Start from {0}.
typedef struct {
    int count;
    Error list[MAX_NOTES];
} Notes;

// Takes a format as error_set() does. Only the first note of each format is kept.
#define notes_add(notes, ...)                                                                      \
    do {                                                                                           \
        Error new_note;                                                                            \
        error_set(&new_note, 0, __VA_ARGS__);                                                      \
        notes_keep(notes, &new_note);                                                              \
    } while (0)

void notes_keep(Notes *notes, const Error *note);
void notes_keep_all(Notes *notes, const Notes *more);

// Writes the array `key` of the JSON object that is open in `out`. Each item is an object with the
// field "error", as error_write_json() gives it.
void notes_write_json(const Notes *notes, const char *key, Text *out);

// A piece that a page shows, though no legal move puts it there.
typedef struct {
    int cell_count; // 0 for none
    uint8_t piece;  // as a queue holds it
    Cell cells[DRAWN_PIECE_CELLS];
} DrawnPiece;

typedef struct {
    Position position; // before its piece is placed
    bool follows;      // that is just what the last page's move leads to, with nothing dealt
    bool infers_queue; // from the pieces that later pages place
    bool has_move;
    Move move; // a legal one
    DrawnPiece drawn;
    size_t comment_at; // see notebook_comment()
} NotebookPage;

// Start from {0}, with the game set.
typedef struct {
    const Game *game;
    Goal goal; // from the first page; empty if there is none
    NotebookPage *pages;
    int page_count;
    int capacity;
    Text comments;
    Notes notes;
} Notebook;

void notebook_free(Notebook *notebook);
// Its notes stay.
void notebook_clear_pages(Notebook *notebook);

// Adds a page with no move and no comment, which is valid until the next is added. Null, with the
// error set, if memory runs out or there are too many pages.
NotebookPage *notebook_add_page(Notebook *notebook, const Position *position, Error *error);

// Gives the last page this move, which must be legal, and adds the page that it leads to.
NotebookPage *notebook_add_move(Notebook *notebook, Move move, Error *error);

// Adds a page with this board and these pieces. Where the last page leads to them, the new one
// carries on its score and its combo.
NotebookPage *notebook_go_on_to(Notebook *notebook, const Position *position, Error *error);

// Sets the last page's comment. Bytes that are not UTF-8, and zeros, are replaced.
bool notebook_set_comment(Notebook *notebook, Span comment, Error *error);

// A user's text, in UTF-8, and empty if the page has none. Pages count from 0.
const char *notebook_comment(const Notebook *notebook, int page);

// The page's position once any move of it is made.
Position notebook_position_after(const Notebook *notebook, int page);

// Whether two positions have the same board and hold, and the same queue as far as the first goes.
bool position_leads_to(const Game *game, const Position *position, const Position *next);
// Whether the page takes up where the one before it left off.
bool notebook_continues(const Notebook *notebook, int page);

// Pages that are one game, from one with a move.
typedef struct {
    int first;
    int end; // the page after the last
    int move_count;
} PageRun;

// From the first move at or after the page. It has no moves if there is none.
PageRun notebook_run_from(const Notebook *notebook, int page);
PageRun notebook_longest_run(const Notebook *notebook);
