// Boards that are written as rows of letters resting on the floor, in position text and in JSON.
#pragma once

#include "engine/game.h"
#include "engine/position_fields.h"

enum {
    MAX_GRID_COLUMNS = 10,
    MAX_GRID_ROWS = 40,
};

typedef struct {
    const char *alphabet; // the first letter is the empty cell
    int columns;
    int rows;
    uint8_t cells[MAX_GRID_ROWS][MAX_GRID_COLUMNS]; // [y][x], as indexes into the alphabet
} LetterGrid;

// Fills the cells of a grid whose alphabet and size are set.
bool letter_grid_read(LetterGrid *grid, PositionFields *fields, Error *error);

// Both write the rows from the highest occupied one down.
void letter_grid_write(const LetterGrid *grid, Text *out);
void letter_grid_write_json(const LetterGrid *grid, Text *out);

void letter_grid_list_cells(const LetterGrid *grid, BoardCells *board);
