// A moment of a game as a flat list of sprites. Every renderer draws this and nothing else.
// web/core/scene.ts reads these structs from memory, so keep the two in step.
#pragma once

#include "engine/controls.h"
#include "engine/position.h"

enum {
    // One cell, full size, full strength: lengths and shares are in thousandths.
    UNIT = 1000,
    MAX_SPRITES = 1024,
    MAX_DRAWN_PREVIEWS = 7,
    PREVIEW_GLOW = 450,        // on whatever a previewed move would clear or merge
    SHARED_MARK_OPACITY = 300, // of a mark that the move compared with has too
};

typedef enum {
    SPRITE_STONE,   // value: colour, from 1
    SPRITE_GRAIN,   // value: the kind of piece, from 0
    SPRITE_TILE,    // value: the tile's power of two
    SPRITE_GLITCH,  // value: moves left, or 0 if it stays
    SPRITE_SLOT,    // an empty cell of a solid board
    SPRITE_LIMIT,   // marks a cell that ends the game when it is filled
    SPRITE_SPARK,   // value: that of the sprite that burst
    SPRITE_BEAM,    // a streak of light: a cleared line or the trail of a drop
    SPRITE_CALLOUT, // value: a CalloutKind; detail: the number that goes with it
    SPRITE_MARK,    // the coach points at a cell. value: a MarkKind
    SPRITE_KIND_COUNT,
} SpriteKind;

typedef enum {
    MARK_LINK,    // detail: the link of a chain that pops this stone, from 1
    MARK_TRIGGER, // detail: the colour that would set the chain off here
    MARK_HOLE,
    MARK_SLOT,
    MARK_MERGE,
    MARK_PAIR,  // lined up to merge
    MARK_GUIDE, // a cell of a form. detail: which of its colours, from 0
    MARK_KIND_COUNT,
} MarkKind;

extern const char *const MARK_NAMES[MARK_KIND_COUNT];

typedef enum {
    LAYER_BOARD,
    LAYER_NEXT,  // z counts the previews; x and y are from the middle of each
    LAYER_HOLD,  // x and y are from the middle
    LAYER_SOLID, // the board again for a 3D view, with X-ray and slicer applied
} Layer;

typedef enum {
    JOINS_UP = 1 << 0,
    JOINS_RIGHT = 1 << 1,
    JOINS_DOWN = 1 << 2,
    JOINS_LEFT = 1 << 3,
    IS_FALLING = 1 << 4, // part of the piece in play
    IS_PIVOT = 1 << 5,
    IS_GHOST = 1 << 6, // where something would be, not where it is
    IS_NEW = 1 << 7,
    IS_ADVISED = 1 << 8, // a ghost of the coach's move, or of one under review
    IS_LARGE = 1 << 9,   // a tile that a 3D view should not let others hide
} SpriteFlag;

typedef struct {
    int32_t kind;
    int32_t layer;
    int32_t value;
    int32_t detail;
    int32_t flags;
    // The cell that the sprite is centred on: from the left, the floor and the back.
    int32_t x;
    int32_t y;
    int32_t z;
    int32_t width;
    int32_t height;
    int32_t opacity;
    int32_t glow;
} Sprite;

typedef struct {
    int32_t columns;
    int32_t rows;
    int32_t layers;
    int32_t headroom; // rows above the board that stay visible
    int32_t danger;   // how close the game is to its end, up to UNIT
    int32_t level;    // chooses the background and the music; 0 in games without levels
    int32_t chain;    // the links that have popped in the chain on show
    int32_t due;      // how much of the pending garbage is about to land
    int32_t jolt;     // how far landing garbage has knocked the whole board upward
    int32_t moving;   // 1 if a later moment will look different even without input
    int32_t count;
    Sprite sprites[MAX_SPRITES];
} Scene;

typedef enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z,
    AXIS_COUNT,
} Axis;

// How the player is looking at the game. It never changes the game. Axes are the viewer's.
typedef struct {
    bool calm;       // reduced motion: no sparks, squash or sliding
    int turns;       // quarter turns that the viewer has orbited to the right
    bool xray;       // outer tiles are translucent
    Axis slice_axis; // the axis that the slicer and `spread` work along
    int slice;       // the one layer shown, from 1, or 0 for all
    int spread;      // how far the layers are pulled apart, up to UNIT
    Button preview;  // show what this button would do
    bool shows_move; // show what `move`, which need not be legal, would do
    Move move;
} View;

static inline View view_default(void) {
    return (View){.slice_axis = AXIS_Z, .preview = BUTTON_NONE};
}

void scene_begin(Scene *scene, int columns, int rows, int layers);

// Adds a full-size, opaque sprite to the board layer and returns it for adjusting.
Sprite *scene_add(Scene *scene, SpriteKind kind, int value, int x, int y);

// The same for a mark, by the cell's column and row.
Sprite *scene_add_mark(Scene *scene, MarkKind kind, int x, int y);

// Just past the last sprite.
static inline Sprite *scene_end(Scene *scene) {
    return &scene->sprites[scene->count];
}

// Whether a sprite is what a cell of the board holds, rather than a marking or an effect.
bool sprite_is_cell(const Sprite *sprite);
// What the cell holds, or null if it is empty.
const Sprite *scene_find_cell(const Scene *scene, int x, int y, int z);

// How much of `duration` has passed after `elapsed`, from 0 to UNIT.
int progress_of(Millis elapsed, Millis duration);
int blend(int from, int to, int progress);
int ease_in(int progress);
int ease_out(int progress);
// A parabola that rises from 0 to UNIT at half way, and falls back to 0.
int swell(int progress);
