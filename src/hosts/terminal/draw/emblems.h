// The pictures of the home screen: the name, and a few pieces of each game.
#pragma once

#include "engine/game.h"
#include "hosts/terminal/draw/canvas.h"

enum {
    LOGO_LINES = 3,
    EMBLEM_LINES = 2,
};

void logo_draw(Canvas *canvas, Rect area);
// In the middle of the area's first lines.
void emblem_draw(Canvas *canvas, const Game *game, Rect area);
