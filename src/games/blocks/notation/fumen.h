// Fumen, the format in which players share Blocks boards, as its own pages.
//
// After "v115@" come numbers in base 64, lowest digit first. A page is:
//     field     runs of equal changes since the last page, from the top left: 23 lines (21 in
//               version 110), and one more below the floor
//     repeats   only after a field with no change: how many more pages have none, and so no field
//     action    a piece being placed, and flags
//     comment   if the action says so: its length, then its characters in fours
#pragma once

#include "engine/notebook.h"
#include "games/blocks/rules/piece.h"

#define FUMEN_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum {
    FUMEN_ROWS = 23,
    FUMEN_CELLS = (FUMEN_ROWS + 1) * BLOCKS_COLUMNS,
    FUMEN_CELL_CODES = 9,
    FUMEN_UNCHANGED = 8, // a run holds its cells' change plus this

    FUMEN_DIGIT_BITS = 6,
    FUMEN_RUN_DIGITS = 2,
    FUMEN_REPEAT_DIGITS = 1,
    FUMEN_ACTION_DIGITS = 3,
    FUMEN_LENGTH_DIGITS = 2,
    FUMEN_GROUP_DIGITS = 5,

    FUMEN_PIECE_CODES = 8,
    FUMEN_GROUP_CHARACTERS = 4,
    FUMEN_CHARACTER_CODES = 96, // counted from the space
    FUMEN_LONGEST_COMMENT = (1 << (FUMEN_LENGTH_DIGITS * FUMEN_DIGIT_BITS)) - 1,
};

// An action is, from its lowest part: piece, facing, cell, and these.
typedef enum {
    FUMEN_RISES = 1 << 0,
    FUMEN_MIRRORS = 1 << 1,
    FUMEN_USUAL_COLOURS = 1 << 2,
    FUMEN_HAS_COMMENT = 1 << 3,
    FUMEN_DOES_NOT_LOCK = 1 << 4,
    FUMEN_FLAG_SETS = 1 << 5,
} FumenFlag;

// The codes of the cells, from the top left to the end of the line below the floor.
typedef struct {
    uint8_t cells[FUMEN_CELLS];
} FumenField;

typedef struct {
    FumenField field; // before the piece is placed
    Piece piece;      // of KIND_NONE if there is none. It may lie outside the field
    unsigned flags;
    size_t comment_at; // in UTF-8, if the flags say that the comment changes here
    size_t comment_length;
} FumenPage;

// Start from {0}.
typedef struct {
    FumenPage *pages;
    int count;
    Text comments;
} Fumen;

void fumen_free(Fumen *fumen);
// The comment counts only if the page's flags say so.
bool fumen_add_page(Fumen *fumen, const FumenPage *page, Span comment, Error *error);
Span fumen_comment(const Fumen *fumen, const FumenPage *page);

static inline bool fumen_page_places(const FumenPage *page) {
    return page->piece.kind != KIND_NONE && (page->flags & FUMEN_DOES_NOT_LOCK) == 0;
}

// The field that the next page starts from.
FumenField fumen_field_after(const FumenPage *page);
bool fumen_has_line_below(const FumenField *field);
BlocksBoard fumen_board(const FumenField *field);
// The board must be no higher than FUMEN_ROWS.
FumenField fumen_field_of(const BlocksBoard *board);

// A piece and the low part of an action. `rows` is the height of the version's field.
Piece fumen_piece(int placement, int rows);
int fumen_placement(Piece piece);

// Whether the text has a mark such as "v115@".
bool fumen_is_recognised(Span link);
// Refuses a fumen without one whole page. If it ends badly after that, a note says so.
bool fumen_read(Span link, Fumen *fumen, Notes *notes, Error *error);
void fumen_write(const Fumen *fumen, Text *out, Notes *notes);
