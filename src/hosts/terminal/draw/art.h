// What a stone, a grain or a tile looks like in a box of characters, at any size.
#pragma once

#include "engine/game.h"
#include "hosts/terminal/draw/canvas.h"

typedef struct {
    Canvas *canvas;
    const Notation *notation;
    bool faded; // all in grey, as behind a pause
} Brush;

// The shades of one colour.
typedef struct {
    Colour light;
    Colour body;
    Colour shade;
    Colour deep;
    Colour text; // that reads on the body
} Shades;

// With the sprite's glow and opacity taken in.
Shades art_dye(const Brush *brush, const Sprite *sprite);

// The box includes the gap that parts it from its neighbours, except at the sides of a tile.
// A mark goes over whatever is in the box.
void art_draw_mark(const Brush *brush, const Sprite *mark, Rect box);
void art_draw(const Brush *brush, const Sprite *sprite, Rect box);
