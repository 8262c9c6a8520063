// Changes a puzzle by rewriting its position text and reading that back. So it serves every game,
// and can make nothing that the text could not. A refused edit leaves the puzzle as it was.
#pragma once

#include "formats/position_text.h"

// From the left, the floor and the back.
typedef struct {
    int x;
    int y;
    int z;
} EditorCell;

// `brush` is a cell as position text writes it.
bool editor_paint(Puzzle *puzzle, EditorCell target, const char *brush, Error *error);
// The same for each cell of the straight line between two of one layer, as a fast drag skips them.
bool editor_paint_line(Puzzle *puzzle, EditorCell from, EditorCell to, const char *brush,
                       Error *error);
void editor_clear_board(Puzzle *puzzle);

// Sets a field such as "queue" or "goal". An empty value removes it.
bool editor_set_field(Puzzle *puzzle, const char *key, const char *value, Error *error);

// An empty board of another size, in the same mode if that size has it. The goal stays.
bool editor_set_size(Puzzle *puzzle, const char *size, Error *error);

// What a brush paints, as a sprite. False for the eraser.
bool editor_brush_sprite(const Game *game, const char *brush, Sprite *sprite);
