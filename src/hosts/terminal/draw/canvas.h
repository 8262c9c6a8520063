// A frame in memory: a grid of characters that clips whatever is drawn on it, keeps wide characters
// whole, and never holds one that could drive the terminal or that it could not measure.
#pragma once

#include "base/span.h"
#include "hosts/terminal/draw/look.h"

typedef struct {
    int width;
    int height;
} Size;

// From the top left.
typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

typedef uint32_t Character;

enum {
    RIGHT_HALF = 0, // of the wide character before it
    USUAL_COLUMNS = 80,
    USUAL_LINES = 23, // 24, less the status line of tmux or screen
};

typedef struct {
    Character character;
    Style style;
} Glyph;

// Start from {0}, and free `glyphs` afterwards.
typedef struct {
    Size size;
    Look look;
    Glyph *glyphs;
} Canvas;

// In columns: 1 or 2.
int character_width(Character character);
// Removes a character from the front of UTF-8 that is not empty.
Character character_take(Span *text);
int text_width(const char *text);

// Clears it. If memory runs out, it keeps the size that it had.
void canvas_begin(Canvas *canvas, Size size, Look look);
// Blank outside the canvas.
Glyph canvas_glyph(const Canvas *canvas, int x, int y);

void canvas_put(Canvas *canvas, int x, int y, Character character, Style style);
void canvas_fill(Canvas *canvas, Rect area, Character character, Style style);
// A sheet with a border.
void canvas_card(Canvas *canvas, Rect area, Colour border);

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

// On the first line of `area`, cut short with an ellipsis if it is wider. Returns its width.
int canvas_text(Canvas *canvas, Rect area, Align align, const char *text, Style style);

static inline Character canvas_dot(const Canvas *canvas) {
    return canvas->look.plain ? '.' : U'·';
}

// Whether it is too small for the usual look.
static inline bool canvas_is_compact(const Canvas *canvas) {
    return canvas->size.width < USUAL_COLUMNS || canvas->size.height < USUAL_LINES;
}

static inline Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas->size.width, canvas->size.height};
}

static inline Rect rect_centred(Rect within, Size size) {
    return (Rect){within.x + (within.width - size.width) / 2,
                  within.y + (within.height - size.height) / 2, size.width, size.height};
}

static inline Rect rect_inset(Rect area, int columns, int lines) {
    return (Rect){area.x + columns, area.y + lines, area.width - 2 * columns,
                  area.height - 2 * lines};
}

static inline Rect rect_line(Rect area, int line) {
    return (Rect){area.x, area.y + line, area.width, 1};
}
