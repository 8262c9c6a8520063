// Position text split into "key: value" fields and board rows, before any game reads it.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"

enum {
    MAX_POSITION_BYTES = 64 * 1024,
    MAX_POSITION_FIELDS = 24,
    MAX_POSITION_ROWS = 64,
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

typedef struct PositionFields {
    Text folded; // the spans point into this
    int field_count;
    Field list[MAX_POSITION_FIELDS];
    int board_line;
    Span after_board; // the rows, and any signature
    int row_count;
    Line rows[MAX_POSITION_ROWS];
} PositionFields;

// Reads as far as "board:", passing over any greeting. Call fields_free() afterwards, whether or
// not this succeeds.
bool fields_read(PositionFields *fields, const char *bytes, size_t count, Error *error);
void fields_free(PositionFields *fields);

// Fills `rows`, leaving out any signature. That is told from a damaged row by what a row is made
// of: about `width` of the characters `cells`.
bool fields_read_rows(PositionFields *fields, const char *cells, int width, Error *error);

// The value of a field, which is empty if the field is absent.
Line fields_take(PositionFields *fields, const char *key);

// Leaves `number` as it is if the field is absent.
bool fields_take_number(PositionFields *fields, const char *key, int most, int32_t *number,
                        Error *error);
// Likewise, but it refuses 0.
bool fields_take_positive(PositionFields *fields, const char *key, int most, int32_t *number,
                          Error *error);

bool fields_check_row_length(Line row, int cells, int needed, Error *error);

// Refuses the first field that fields_take() was not called for.
bool fields_check_all_taken(const PositionFields *fields, const char *game, Error *error);
