// Hands the page a tile of a level's background.
#include "engine/backdrop.h"
#include "hosts/wasm/export.h"

int EXPORT(backdrop_tile_height)(int level, int width) {
    return backdrop_height(level, width);
}

// `pixels` has room for the whole tile, at four bytes a pixel.
void EXPORT(backdrop_tile_paint)(int level, int width, uint8_t *pixels) {
    backdrop_paint(level, width, pixels);
}
