// Writes a panel from the top down: paragraphs, lists and key help. What does not fit is left out.
#pragma once

#include "hosts/terminal/draw/canvas.h"

typedef struct {
    Canvas *canvas;
    Rect room; // what is left
    bool after_blank;
} Pen;

typedef struct {
    const char *keys;
    const char *label;
} KeyHelp;

static inline Pen pen_in(Canvas *canvas, Rect room) {
    return (Pen){canvas, room, true};
}

// The next line, which has no width once the room has run out.
Rect pen_take_line(Pen *pen);
// Leaves a blank line, unless it has just left one.
void pen_skip(Pen *pen);

// Wrapped at spaces, and between Japanese characters where a line may start.
void pen_write(Pen *pen, const char *text, Style style);
int paragraph_height(const char *text, int width);

// A label at the left and a value at the right.
void pen_pair(Pen *pen, const char *label, const char *value);
// A row of a list. `value` may be empty.
void pen_choice(Pen *pen, const char *label, const char *value, bool is_chosen);

// One to a line if there is room, and otherwise run together.
void pen_keys(Pen *pen, const KeyHelp *keys, int count);
// Run together in the middle of one line.
void keys_line(Canvas *canvas, Rect line, const KeyHelp *keys, int count);

// The first row to show of a list, so that the chosen one is in view.
int list_first_shown(int chosen, int count, int room);
