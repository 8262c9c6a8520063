// What the links of every chain simulator hold: a field, then pairs that may have been placed and
// drops of nuisance, and perhaps a goal.
#pragma once

#include "engine/notebook.h"
#include "games/stones/rules/movegen.h"

enum {
    MAX_RECORD_STEPS = 2048,
    RECORD_ROWS = STONES_VISIBLE_ROWS + 1,
};

typedef enum {
    RECORD_PAIR,
    RECORD_PLACED_PAIR,
    RECORD_NUISANCE,
} RecordStepKind;

typedef struct {
    RecordStepKind kind;
    uint8_t pair;
    Move move;
    uint8_t nuisance[STONES_COLUMNS]; // how many fall in each column
} RecordStep;

typedef struct {
    StonesBoard board;
    Goal goal;
    Notes notes;
    int count;
    RecordStep steps[MAX_RECORD_STEPS];
} Record;

bool record_add_step(Record *record, RecordStep step, Error *error);
// Adds a pair, as placed if its column, from 0, and its side are within the walls. Otherwise it is
// unplaced, and a note says so.
bool record_add_placed(Record *record, uint8_t pair, int column, ChildSide side, Error *error);

// A page for the field, and one more after each placed pair.
bool record_to_notebook(const Record *record, Notebook *notebook, Error *error);
// As many of the pages as are one game. What is left out goes to the record's notes.
void record_from_notebook(const Notebook *notebook, Record *record);
