#include "engine/backdrop.h"

#include <math.h>

enum {
    GROUND_ALPHA = 34,
    INK_ALPHA = 78,
};

static const float ROOT_THREE = 1.7320508F;
static const float HALF_LINE = 0.014F;

// A pattern is a signed distance function, negative inside the ink. Lengths are in tile widths, and
// y runs down.
typedef float (*Pattern)(float x, float y);

typedef struct {
    Pattern pattern;
    float height;
    uint8_t dye[3];
} Backdrop;

// The distance to the nearest multiple of `period`.
static float off_grid(float value, float period) {
    return fabsf(value - period * floorf(value / period + 0.5F));
}

static float length(float x, float y) {
    return sqrtf(x * x + y * y);
}

static float line(float distance) {
    return fabsf(distance) - HALF_LINE;
}

// The distance to the segment from the origin to (end_x, end_y).
static float from_segment(float x, float y, float end_x, float end_y) {
    float along = (x * end_x + y * end_y) / (end_x * end_x + end_y * end_y);
    along = fminf(fmaxf(along, 0), 1);
    return length(x - along * end_x, y - along * end_y);
}

// Seigaiha. Each row of rings hides the lower half of the row behind it.
static float waves(float x, float y) {
    for (int row = 4; row >= 0; row--) {
        float radius = length(off_grid(x + 0.5F * (float)row, 1), y - 0.25F * (float)row);
        if (radius < 0.5F + 2 * HALF_LINE) {
            return line(off_grid(radius, 0.125F));
        }
    }
    return 1;
}

// Like the sine of so many turns. sinf() would add 3 KB to what the page loads at the start.
static float ripple(float turns) {
    float rise = 2 * off_grid(turns + 0.25F, 1);
    return 2 * rise * rise * (3 - 2 * rise) - 1;
}

// Shippo: the petals where four rings overlap.
static float linked_rings(float x, float y) {
    float from_corner = length(off_grid(x, 1), off_grid(y, 1)) - 0.5F;
    return fmaxf(from_corner, length(x - 0.5F, y - 0.5F) - 0.5F);
}

// Mirrors a point to the right of a line through the origin, which runs along (cosine, sine).
static void fold(float *x, float *y, float cosine, float sine) {
    float beyond = fmaxf(0, *y * cosine - *x * sine);
    *x += 2 * beyond * sine;
    *y -= 2 * beyond * cosine;
}

// Folds a point of a triangular lattice into the twelfth of a hexagon around the nearest node.
static void fold_hexagon(float *x, float *y) {
    float across = off_grid(*x, 1);
    float down = off_grid(*y, ROOT_THREE);
    if (across + ROOT_THREE * down > 1) {
        across = 0.5F - across;
        down = ROOT_THREE / 2 - down;
    }
    *x = across;
    *y = down;
    fold(x, y, 0.5F, ROOT_THREE / 2);
    fold(x, y, ROOT_THREE / 2, 0.5F);
}

// Asanoha.
static float hemp_leaves(float x, float y) {
    fold_hexagon(&x, &y);
    return line(fminf(y, from_segment(x, y, 0.5F, 0.5F / ROOT_THREE))) + HALF_LINE / 3;
}

// Kikko.
static float tortoiseshell(float x, float y) {
    fold_hexagon(&x, &y);
    return fminf(fminf(line(x - 0.5F), line(x - 0.38F)), length(x, y) - 0.07F);
}

// Ichimatsu.
static float checks(float x, float y) {
    float across = off_grid(x, 1) - 0.25F;
    float down = off_grid(y, 1) - 0.25F;
    return copysignf(fminf(fabsf(across), fabsf(down)), across * down);
}

// Yagasuri.
static float arrow_feathers(float x, float y) {
    float from_shaft = off_grid(x, 0.5F);
    float stripe = (off_grid(y + from_shaft, 1) - 0.25F) * 0.7F;
    float feather = off_grid(x, 1) < 0.25F ? stripe : -stripe;
    return fmaxf(feather, -line(from_shaft));
}

// Uroko.
static float scales(float x, float y) {
    float row = floorf(2 * y);
    float depth = 2 * y - row;
    return (off_grid(x + row / 4, 0.5F) - depth / 4) * 0.9F;
}

// Tatewaku.
static float rising_steam(float x, float y) {
    float sway = 0.09F * ripple(y / 1.5F);
    return line(fabsf(off_grid(x, 1) - 0.25F - sway) - 0.04F);
}

// Kanoko.
static float fawn_spots(float x, float y) {
    float a = off_grid(x + y, 0.5F);
    float b = off_grid(x - y, 0.5F);
    float ring = fabsf(length(fmaxf(a - 0.08F, 0), fmaxf(b - 0.08F, 0)) - 0.085F) - 0.035F;
    return fminf(ring, length(a, b) - 0.045F) * 0.7F;
}

// Hishi.
static float nested_diamonds(float x, float y) {
    float diamond = off_grid(x, 1) + off_grid(y, 0.6F) / 0.6F;
    return line(off_grid(diamond, 1.0F / 6) / 2);
}

static const Backdrop *backdrop_for(int level) {
    static const Backdrop BACKDROPS[BACKDROP_COUNT] = {
        {waves, 0.5F, {46, 122, 184}},
        {linked_rings, 1, {74, 148, 88}},
        {hemp_leaves, 1.7320508F, {214, 96, 122}},
        {arrow_feathers, 1, {132, 92, 184}},
        {tortoiseshell, 1.7320508F, {200, 148, 32}},
        {rising_steam, 1.5F, {24, 156, 156}},
        {scales, 1, {216, 104, 44}},
        {nested_diamonds, 0.6F, {84, 100, 208}},
        {checks, 1, {116, 140, 56}},
        {fawn_spots, 1, {204, 52, 64}},
    };
    return &BACKDROPS[(max_int(level, 1) - 1) % BACKDROP_COUNT];
}

int backdrop_height(int level, int width) {
    ASSERT(width > 0);
    return max_int((int)(backdrop_for(level)->height * (float)width + 0.5F), 1);
}

void backdrop_paint(int level, int width, uint8_t *pixels) {
    const Backdrop *backdrop = backdrop_for(level);
    int height = backdrop_height(level, width);
    for (int row = 0; row < height; row++) {
        float y = ((float)row + 0.5F) / (float)height * backdrop->height;
        for (int column = 0; column < width; column++) {
            float distance = backdrop->pattern(((float)column + 0.5F) / (float)width, y);
            float ink = fminf(fmaxf(0.5F - distance * (float)width, 0), 1);
            for (int channel = 0; channel < 3; channel++) {
                *pixels++ = backdrop->dye[channel];
            }
            *pixels++ = (uint8_t)((float)GROUND_ALPHA + ink * (float)(INK_ALPHA - GROUND_ALPHA));
        }
    }
}
