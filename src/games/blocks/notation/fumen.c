#include "games/blocks/notation/fumen.h"

#include "base/array.h"

#include <string.h>

enum {
    FLOOR = FUMEN_ROWS * BLOCKS_COLUMNS, // the first cell below it
};

static const Kind KINDS_BY_CODE[FUMEN_CELL_CODES] = {
    KIND_NONE, KIND_I, KIND_L, KIND_O, KIND_Z, KIND_T, KIND_J, KIND_S, KIND_GARBAGE,
};

// It is its own inverse, so it gives a facing's code too.
static const Facing FACINGS_BY_CODE[FACINGS] = {FACING_DOWN, FACING_RIGHT, FACING_UP, FACING_LEFT};

void fumen_free(Fumen *fumen) {
    free(fumen->pages);
    text_free(&fumen->comments);
    *fumen = (Fumen){0};
}

bool fumen_add_page(Fumen *fumen, const FumenPage *page, Span comment, Error *error) {
    FumenPage *pages = array_grow(fumen->pages, (size_t)fumen->count, sizeof *pages);
    if (pages == NULL) {
        return refuse(error, 0, "out of memory");
    }
    fumen->pages = pages;
    FumenPage *added = &pages[fumen->count++];
    *added = *page;
    if ((page->flags & FUMEN_HAS_COMMENT) != 0) {
        added->comment_at = fumen->comments.length;
        added->comment_length = comment.length;
        text_add_bytes(&fumen->comments, comment.start, comment.length);
    }
    return !fumen->comments.failed || refuse(error, 0, "out of memory");
}

Span fumen_comment(const Fumen *fumen, const FumenPage *page) {
    return (Span){text_string(&fumen->comments) + page->comment_at, page->comment_length};
}

static uint8_t code_of(Kind kind) {
    uint8_t code = 0;
    while (KINDS_BY_CODE[code] != kind) {
        code++;
    }
    return code;
}

static int index_of(int x, int y) {
    return (FUMEN_ROWS - 1 - y) * BLOCKS_COLUMNS + x;
}

static void lock(FumenField *field, Piece piece) {
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        if (is_index(cell.x, BLOCKS_COLUMNS) && is_index(cell.y, FUMEN_ROWS)) {
            field->cells[index_of(cell.x, cell.y)] = code_of(piece.kind);
        }
    }
}

static void clear_lines(FumenField *field) {
    for (size_t line = 0; line < FLOOR; line += BLOCKS_COLUMNS) {
        if (memchr(field->cells + line, 0, BLOCKS_COLUMNS) == NULL) {
            memmove(field->cells + BLOCKS_COLUMNS, field->cells, line);
            memset(field->cells, 0, BLOCKS_COLUMNS);
        }
    }
}

static void rise(FumenField *field) {
    memmove(field->cells, field->cells + BLOCKS_COLUMNS, FLOOR);
    memset(field->cells + FLOOR, 0, BLOCKS_COLUMNS);
}

static void mirror(FumenField *field) {
    FumenField before = *field;
    for (int y = 0; y < FUMEN_ROWS; y++) {
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            field->cells[index_of(x, y)] = before.cells[index_of(BLOCKS_COLUMNS - 1 - x, y)];
        }
    }
}

FumenField fumen_field_after(const FumenPage *page) {
    FumenField field = page->field;
    if ((page->flags & FUMEN_DOES_NOT_LOCK) != 0) {
        return field;
    }
    if (page->piece.kind != KIND_NONE) {
        lock(&field, page->piece);
    }
    clear_lines(&field);
    if ((page->flags & FUMEN_RISES) != 0) {
        rise(&field);
    }
    if ((page->flags & FUMEN_MIRRORS) != 0) {
        mirror(&field);
    }
    return field;
}

bool fumen_has_line_below(const FumenField *field) {
    static const uint8_t EMPTY[BLOCKS_COLUMNS] = {0};
    return memcmp(field->cells + FLOOR, EMPTY, sizeof EMPTY) != 0;
}

BlocksBoard fumen_board(const FumenField *field) {
    BlocksBoard board = {0};
    for (int y = 0; y < FUMEN_ROWS; y++) {
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            uint8_t code = field->cells[index_of(x, y)];
            if (code != 0) {
                blocks_put(&board, x, y, KINDS_BY_CODE[code]);
            }
        }
    }
    return board;
}

FumenField fumen_field_of(const BlocksBoard *board) {
    ASSERT(blocks_height(board) <= FUMEN_ROWS);
    FumenField field = {0};
    for (int y = blocks_height(board) - 1; y >= 0; y--) {
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            field.cells[index_of(x, y)] = code_of(blocks_at(board, x, y));
        }
    }
    return field;
}

// From a piece's position to the cell by which a fumen places it.
static Cell anchor_of(Kind kind, Facing facing) {
    static const Cell ANCHORS[PIECE_KINDS][FACINGS] = {
        [KIND_I] = {{1, 0}, {0, 2}},
        [KIND_O] = {{0, 1}},
        [KIND_S] = {{1, 1}, {1, 1}},
        [KIND_Z] = {{1, 1}, {0, 1}},
        [KIND_T] = {{1, 0}, {0, 1}, {1, 1}, {1, 1}},
        [KIND_J] = {{1, 0}, {0, 1}, {1, 1}, {1, 1}},
        [KIND_L] = {{1, 0}, {0, 1}, {1, 1}, {1, 1}},
    };
    return ANCHORS[kind][canonical_facing(kind, facing)];
}

Piece fumen_piece(int placement, int rows) {
    Kind kind = KINDS_BY_CODE[placement % FUMEN_PIECE_CODES];
    if (kind == KIND_NONE) {
        return (Piece){.kind = KIND_NONE};
    }
    Facing facing =
        canonical_facing(kind, FACINGS_BY_CODE[placement / FUMEN_PIECE_CODES % FACINGS]);
    int cell = placement / FUMEN_PIECE_CODES / FACINGS;
    Cell anchor = anchor_of(kind, facing);
    return (Piece){kind, facing, cell % BLOCKS_COLUMNS - anchor.x,
                   rows - 1 - cell / BLOCKS_COLUMNS - anchor.y, SPIN_NONE};
}

int fumen_placement(Piece piece) {
    if (piece.kind == KIND_NONE) {
        return 0;
    }
    Cell anchor = anchor_of(piece.kind, piece.facing);
    int cell = index_of(piece.x + anchor.x, piece.y + anchor.y);
    ASSERT(is_index(cell, FLOOR));
    return (cell * FACINGS + (int)FACINGS_BY_CODE[piece.facing]) * FUMEN_PIECE_CODES +
           code_of(piece.kind);
}
