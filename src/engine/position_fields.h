// Position text split into "key: value" fields and board rows, before any game reads it.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"

enum {
    MAX_POSITION_BYTES = 64 * 1024,
    MAX_SHEET_FIELDS = 16,
    MAX_SHEET_ROWS = 64,
};

typedef struct {
    Span text;
    int number; // from 1; 0 for a field that is absent
} Line;

typedef struct {
    Span key;
    Line value;
    bool taken;
} Field;

typedef struct Sheet {
    Text folded; // the spans point into this
    int field_count;
    Field fields[MAX_SHEET_FIELDS];
    int board_line;
    int row_count;
    Line rows[MAX_SHEET_ROWS];
} Sheet;

// Call sheet_free() afterwards, whether or not this succeeds.
bool sheet_read(Sheet *sheet, const char *bytes, size_t count, Error *error);
void sheet_free(Sheet *sheet);

// The value of a field, which is empty if the field is absent.
Line sheet_take(Sheet *sheet, const char *key);

bool sheet_check_row_length(Line row, int cells, int needed, Error *error);

// Refuses the first field that no one took.
bool sheet_check_all_taken(const Sheet *sheet, const char *game, Error *error);
