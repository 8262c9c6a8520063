#include "engine/letter_grid.h"

#include "base/json.h"

#include <stdio.h>

// As fumen and solution-finder write an empty cell.
static const char OTHER_EMPTY[] = "_";

typedef struct {
    char text[MAX_GRID_COLUMNS + 1];
} RowText;

static bool read_row(LetterGrid *grid, Line line, int y, Error *error) {
    int x = 0;
    for (Span cell = span_take_character(&line.text); cell.length > 0; x++) {
        int letter = span_equals(cell, OTHER_EMPTY) ? 0 : span_take_letter(&cell, grid->alphabet);
        if (letter < 0) {
            return refuse(error, line.number, "unknown cell %s; a cell is one of %s",
                          span_quote(cell).text, grid->alphabet);
        }
        if (letter > 0 && y >= grid->rows) {
            return refuse(error, line.number, "this is row %d, but the board is only %d high",
                          y + 1, grid->rows);
        }
        if (letter > 0 && x < grid->columns) {
            grid->cells[y][x] = (uint8_t)letter;
        }
        cell = span_take_character(&line.text);
    }
    return fields_check_row_length(line, x, grid->columns, error);
}

bool letter_grid_read(LetterGrid *grid, PositionFields *fields, Error *error) {
    ASSERT(grid->columns <= MAX_GRID_COLUMNS && grid->rows <= MAX_GRID_ROWS);
    Name cells;
    snprintf(cells.text, sizeof cells.text, "%s%s", grid->alphabet, OTHER_EMPTY);
    if (!fields_read_rows(fields, cells.text, grid->columns, error)) {
        return false;
    }
    for (int i = 0; i < fields->row_count; i++) {
        if (!read_row(grid, fields->rows[i], fields->row_count - 1 - i, error)) {
            return false;
        }
    }
    return true;
}

static int occupied_height(const LetterGrid *grid) {
    for (int y = grid->rows - 1; y >= 0; y--) {
        for (int x = 0; x < grid->columns; x++) {
            if (grid->cells[y][x] != 0) {
                return y + 1;
            }
        }
    }
    return 0;
}

static RowText row_text(const LetterGrid *grid, int y) {
    RowText row = {0};
    for (int x = 0; x < grid->columns; x++) {
        row.text[x] = grid->alphabet[grid->cells[y][x]];
    }
    return row;
}

void letter_grid_write(const LetterGrid *grid, Text *out) {
    text_add(out, "board:\n");
    for (int y = occupied_height(grid) - 1; y >= 0; y--) {
        text_printf(out, "%s\n", row_text(grid, y).text);
    }
}

void letter_grid_write_json(const LetterGrid *grid, Text *out) {
    json_open_array(out, "board");
    for (int y = occupied_height(grid) - 1; y >= 0; y--) {
        json_put_string(out, NULL, row_text(grid, y).text);
    }
    json_close_array(out);
}

void letter_grid_list_cells(const LetterGrid *grid, BoardCells *board) {
    ASSERT(grid->columns * grid->rows <= MAX_BOARD_CELLS);
    *board = (BoardCells){.width = grid->columns, .height = grid->rows, .depth = 1};
    int8_t *cell = board->cells;
    for (int y = 0; y < grid->rows; y++) {
        for (int x = 0; x < grid->columns; x++) {
            *cell++ = (int8_t)(grid->cells[y][x] != 0 ? grid->alphabet[grid->cells[y][x]] : 0);
        }
    }
}
