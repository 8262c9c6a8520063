// A solid board as trays side by side, from the back at the left to the front at the right. Each
// lies a line lower than the one behind it, as if the cube had been pulled apart. Where that does
// not fit, the trays are folded into rows of two, with tiles one line high.
#pragma once

#include "hosts/terminal/draw/art.h"

typedef struct {
    Size size;
    Size tile; // with the gap below it, but not the column beside it
    Size tray;
    int rim; // columns at each side of a tray
    int gap; // columns between trays
    bool is_folded;
} Layers;

// The largest that fits.
Layers layers_fit(const Scene *scene, Size room, bool plain);
void layers_draw(const Brush *brush, const Layers *layers, const Scene *scene, Rect area);
