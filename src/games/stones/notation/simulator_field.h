// The fields and pairs of chain simulators. A field is 13 rows from the top left, with leading
// blanks dropped.
#pragma once

#include "games/stones/notation/record.h"

#define DIGITS_AND_LETTERS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    SIMULATOR_COLOURS = 5,
};

// How a site spells a field. A cell's code is 0 for none, then red, green, blue, yellow, purple
// and nuisance.
typedef struct {
    const char *alphabet;
    int cells_per_character;
    const char *hard;    // the characters of hard blocks
    const char *special; // and of the other cells that Stones does not have
} FieldSpelling;

bool simulator_field_read(const FieldSpelling *spelling, Span field, StonesBoard *board,
                          Error *error);
void simulator_field_write(const FieldSpelling *spelling, const StonesBoard *board, Text *out);

// These give false.
bool refuse_no_field(Error *error);
bool refuse_hard_blocks(Error *error);
// For the entry that would come next in the record.
bool refuse_entry(const Record *record, Span entry, Error *error);

// Colours count from 0, in the order of the cells' codes.
uint8_t simulator_pair(int pivot, int child);
int simulator_colour(Stone stone);
