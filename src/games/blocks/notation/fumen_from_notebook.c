#include "engine/link_text.h"
#include "games/blocks/notation/fumen_pages.h"
#include "games/blocks/notation/quiz.h"
#include "games/blocks/rules/rules.h"

#include <string.h>

// Follows what a reader will make of the comments so far, so that only a change is written.
typedef struct {
    bool gives_pieces;
    Text comment; // the last that was written
    Quiz quiz;
} Commentator;

// Whether the pieces that the pages place say all that there is to say of the queue and hold.
static bool needs_no_quiz(const Notebook *notebook) {
    int moves_to_come = 0;
    for (int i = notebook->page_count - 1; i >= 0; i--) {
        const NotebookPage *page = &notebook->pages[i];
        bool goes_on = i + 1 < notebook->page_count && notebook_continues(notebook, i + 1);
        moves_to_come = (goes_on ? moves_to_come : 0) + page->has_move;
        bool holds = blocks_state(&page->position)->held != KIND_NONE ||
                     (page->has_move && move_holds(page->move));
        if (holds || (page->position.queue.length > moves_to_come && !page->infers_queue)) {
            return false;
        }
    }
    return true;
}

static bool is_same_text(Span a, Span b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static bool is_already_said(const Commentator *commentator, const Position *position, Span remark) {
    const Quiz *quiz = &commentator->quiz;
    Queue queue = quiz_queue(quiz);
    bool has_pieces = quiz->held == blocks_state(position)->held &&
                      queue.length == position->queue.length &&
                      queue_starts_with(&queue, &position->queue);
    return (has_pieces || !commentator->gives_pieces) && is_same_text(quiz->remark, remark);
}

// Returns whether the page needs a comment of its own.
static bool renew_comment(Commentator *commentator, const Position *position, Span remark) {
    if (is_already_said(commentator, position, remark)) {
        return false;
    }
    text_clear(&commentator->comment);
    quiz_read(remark, &commentator->quiz);
    if (!commentator->gives_pieces || quiz_length(&commentator->quiz) > QUEUE_CAPACITY) {
        text_add_bytes(&commentator->comment, remark.start, remark.length);
    } else {
        quiz_write(position, remark, &commentator->comment);
    }
    quiz_read(link_span(&commentator->comment), &commentator->quiz);
    return true;
}

static Piece piece_drawn(const DrawnPiece *drawn) {
    Piece piece = {(Kind)drawn->piece, FACING_UP, BLOCKS_COLUMNS, BLOCKS_ROWS, SPIN_NONE};
    Plane cells = {0};
    for (int i = 0; i < drawn->cell_count; i++) {
        Cell cell = drawn->cells[i];
        piece.x = min_int(piece.x, cell.x);
        piece.y = min_int(piece.y, cell.y);
        cells.bands[cell.y / BAND_ROWS] |= band_bit(cell.x, cell.y);
    }
    Plane elsewhere = plane_inverse(&cells);
    for (; drawn->cell_count > 0 && (int)piece.facing < distinct_facings(piece.kind);
         piece.facing++) {
        if (plane_fits(&elsewhere, piece)) {
            return piece;
        }
    }
    return (Piece){.kind = KIND_NONE};
}

static int height_with(const BlocksBoard *board, Piece piece) {
    int height = blocks_height(board);
    for (int i = 0; i < PIECE_GRAINS && piece.kind != KIND_NONE; i++) {
        height = max_int(height, piece_grain(piece, i).y + 1);
    }
    return height;
}

static bool add_page(const Notebook *notebook, int index, Commentator *commentator, Fumen *fumen,
                     Error *error) {
    const NotebookPage *source = &notebook->pages[index];
    const BlocksBoard *board = &blocks_state(&source->position)->board;
    Piece piece = source->has_move ? move_piece(source->move) : piece_drawn(&source->drawn);
    if (height_with(board, piece) > FUMEN_ROWS) {
        return refuse(error, 0, "the board has a grain in line %d, but a fumen holds only %d lines",
                      height_with(board, piece), FUMEN_ROWS);
    }
    FumenPage page = {.field = fumen_field_of(board), .piece = piece};
    if (piece.kind != KIND_NONE && !source->has_move) {
        page.flags |= FUMEN_DOES_NOT_LOCK;
    }
    if (renew_comment(commentator, &source->position, span_of(notebook_comment(notebook, index)))) {
        page.flags |= FUMEN_HAS_COMMENT;
    }
    if (fumen_page_places(&page)) {
        quiz_play(&commentator->quiz, piece.kind);
    }
    return (!commentator->comment.failed || refuse(error, 0, "out of memory")) &&
           fumen_add_page(fumen, &page, link_span(&commentator->comment), error);
}

bool fumen_from_notebook(const Notebook *notebook, Fumen *fumen, Error *error) {
    Commentator commentator = {.gives_pieces = !needs_no_quiz(notebook)};
    quiz_read(span_of(""), &commentator.quiz);
    bool ok = true;
    for (int page = 0; page < notebook->page_count && ok; page++) {
        ok = add_page(notebook, page, &commentator, fumen, error);
    }
    text_free(&commentator.comment);
    return ok;
}
