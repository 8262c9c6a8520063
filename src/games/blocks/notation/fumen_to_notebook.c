#include "games/blocks/game.h"
#include "games/blocks/notation/fumen_pages.h"
#include "games/blocks/notation/quiz.h"
#include "games/blocks/rules/rules.h"

#include <string.h>

typedef struct {
    const Fumen *fumen;
    Notebook *notebook;
    bool half_turns;
    bool needs_half_turns;
    int run_end; // the pages before this one follow from the page in hand, with no edit
    Quiz quiz;
} Builder;

static bool is_edited(const Fumen *fumen, int page) {
    const FumenPage *before = &fumen->pages[page - 1];
    FumenPage plain = *before;
    plain.flags &= FUMEN_DOES_NOT_LOCK;
    FumenField expected = fumen_field_after(&plain);
    size_t above_floor = (size_t)FUMEN_ROWS * BLOCKS_COLUMNS;
    return memcmp(&expected, &fumen->pages[page].field, above_floor) != 0;
}

static Queue pieces_to_be_placed(Builder *builder, int first) {
    const Fumen *fumen = builder->fumen;
    if (builder->run_end <= first) {
        builder->run_end = first + 1;
        while (builder->run_end < fumen->count && !is_edited(fumen, builder->run_end)) {
            builder->run_end++;
        }
    }
    Queue queue = {0};
    for (int page = first; page < builder->run_end && queue.length < QUEUE_CAPACITY; page++) {
        if (fumen_page_places(&fumen->pages[page])) {
            queue_push(&queue, (uint8_t)fumen->pages[page].piece.kind);
        }
    }
    return queue;
}

static Position position_of(Builder *builder, int index) {
    const FumenPage *page = &builder->fumen->pages[index];
    const Quiz *quiz = &builder->quiz;
    Position position = game_start(&BLOCKS, 0, 1);
    position.half_turns = builder->half_turns;
    position.queue = quiz_is_on(quiz) ? quiz_queue(quiz) : pieces_to_be_placed(builder, index);
    Kind held = quiz->held;
    // A quiz lets the last piece come out of hold, with nothing to swap it for.
    if (index > 0 && position.queue.length == 0 && held != KIND_NONE && page->piece.kind == held) {
        queue_push(&position.queue, (uint8_t)held);
        held = KIND_NONE;
    }
    BlocksBoard board = fumen_board(&page->field);
    blocks_set_board(&position, &board, held);
    return position;
}

static bool find_move(const Position *position, Piece piece, Move *move) {
    MoveList list;
    BLOCKS_RULES.list_moves(position, MOVES_ALL, &list);
    for (int i = 0; i < list.count; i++) {
        Piece listed = move_piece(list.moves[i]);
        if (listed.kind == piece.kind && listed.facing == piece.facing && listed.x == piece.x &&
            listed.y == piece.y) {
            *move = list.moves[i];
            return true;
        }
    }
    return false;
}

static DrawnPiece drawn_piece(Piece piece) {
    DrawnPiece drawn = {PIECE_GRAINS, (uint8_t)piece.kind, {{0}}};
    for (int i = 0; i < PIECE_GRAINS; i++) {
        drawn.cells[i] = piece_grain(piece, i);
        if (!is_index(drawn.cells[i].x, BLOCKS_COLUMNS) ||
            !is_index(drawn.cells[i].y, FUMEN_ROWS)) {
            return (DrawnPiece){0};
        }
    }
    return drawn;
}

static void set_piece(Builder *builder, const FumenPage *source, NotebookPage *page) {
    if (fumen_page_places(source)) {
        page->has_move = find_move(&page->position, source->piece, &page->move);
    }
    if (source->piece.kind == KIND_NONE || page->has_move) {
        return;
    }
    Position turning = page->position;
    turning.half_turns = true;
    Move move = 0;
    builder->needs_half_turns |=
        fumen_page_places(source) && find_move(&turning, source->piece, &move);
    page->drawn = drawn_piece(source->piece);
    if (page->drawn.cell_count == 0) {
        notes_add(&builder->notebook->notes, "the piece of page %d is outside the field",
                  builder->notebook->page_count);
    }
}

// What to show of the comment. A quiz that no queue holds is shown whole.
static Span take_comment(Builder *builder, const FumenPage *page) {
    if ((page->flags & FUMEN_HAS_COMMENT) == 0) {
        return builder->quiz.remark;
    }
    Span comment = fumen_comment(builder->fumen, page);
    if (quiz_read(comment, &builder->quiz) == QUIZ_MALFORMED) {
        notes_add(&builder->notebook->notes,
                  "a quiz is not in the form #Q=[S](T)IOL, so it is kept as a comment");
    }
    return quiz_length(&builder->quiz) > QUEUE_CAPACITY ? comment : builder->quiz.remark;
}

static void note_losses(Builder *builder, int index) {
    const Fumen *fumen = builder->fumen;
    const FumenPage *page = &fumen->pages[index];
    bool is_last = index + 1 == fumen->count;
    if (is_last && quiz_length(&builder->quiz) > QUEUE_CAPACITY) {
        notes_add(&builder->notebook->notes,
                  "the queue has the first %d of the quiz's pieces; the comment has them all",
                  QUEUE_CAPACITY);
    }
    if (is_last && fumen_has_line_below(&page->field)) {
        notes_add(&builder->notebook->notes, "the line below the floor is left out until it rises");
    }
}

static bool add_page(Builder *builder, int index, Error *error) {
    const FumenPage *source = &builder->fumen->pages[index];
    Span comment = take_comment(builder, source);
    Position position = position_of(builder, index);
    NotebookPage *page = notebook_go_on_to(builder->notebook, &position, error);
    if (page == NULL) {
        return false;
    }
    page->infers_queue = !quiz_is_on(&builder->quiz);
    set_piece(builder, source, page);
    note_losses(builder, index);
    if (fumen_page_places(source)) {
        quiz_play(&builder->quiz, source->piece.kind);
    }
    return notebook_set_comment(builder->notebook, comment, error);
}

static bool add_pages(Builder *builder, Error *error) {
    notebook_clear_pages(builder->notebook);
    quiz_read(span_of(""), &builder->quiz);
    builder->run_end = 0;
    for (int page = 0; page < builder->fumen->count; page++) {
        if (!add_page(builder, page, error)) {
            return false;
        }
    }
    return true;
}

bool fumen_to_notebook(const Fumen *fumen, Notebook *notebook, Error *error) {
    Builder builder = {.fumen = fumen, .notebook = notebook};
    bool ok = add_pages(&builder, error);
    builder.half_turns = builder.needs_half_turns;
    return ok && (!builder.half_turns || add_pages(&builder, error));
}
