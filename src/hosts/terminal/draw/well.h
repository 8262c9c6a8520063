// A board that pieces fall into, and the pieces that wait beside it.
#pragma once

#include "hosts/terminal/draw/art.h"
#include "hosts/terminal/draw/pen.h"

typedef struct {
    Size size; // with its walls and floor
    Size cell;
    SpriteKind kind; // of its pieces
    // The rows from the floor that have a whole cell. Any above have one line each, which lets
    // thirteen rows of two-line stones into 24 lines.
    int full_rows;
    bool has_floor;
} Well;

// The largest that fits.
Well well_fit(const Scene *scene, SpriteKind kind, Size room, bool plain);
// Of grains that are one column wide.
Well well_narrowed(const Well *well, const Scene *scene);
void well_draw(const Brush *brush, const Well *well, const Scene *scene, Rect area);
// Marks the left wall as high as the garbage that is coming: lines of it, or single stones. What
// comes `later` is above that, and lighter.
void well_draw_meter(const Brush *brush, const Well *well, const Scene *scene, Rect area,
                     int garbage, int later);

// Draws LAYER_NEXT or LAYER_HOLD, as many pieces as the pen has room for.
void well_draw_waiting(const Brush *brush, const Well *well, const Scene *scene, Layer layer,
                       Pen *pen);
// How wide a panel must be to hold them.
int well_waiting_width(const Well *well);
