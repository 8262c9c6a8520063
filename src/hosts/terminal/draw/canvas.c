#define _XOPEN_SOURCE 700 // NOLINT: the name by which POSIX offers wcwidth()
#include "hosts/terminal/draw/canvas.h"

#include "base/unicode.h"

#include <wchar.h>

static const Glyph BLANK = {' ', {PROSE, NIGHT, 0}};

// Each narrow character that the program shows, and the ASCII that stands in for it.
static const char STAND_INS[] = "─-━=│|╭+╮+╰+╯+←<→>↑^↓v‹<›>✓*○o●*•*·-×x–-—-−-’'‘'“\"”\"….★*░#";

int character_width(Character character) {
    return character > '~' && wcwidth((wchar_t)character) == 2 ? 2 : 1;
}

Character character_take(Span *text) {
    size_t size = unicode_character_size(text->start, text->length);
    Character character = (uint8_t)text->start[0];
    if (size > 1) {
        character &= 0x7FU >> size;
    }
    for (size_t i = 1; i < size; i++) {
        character = character << 6 | ((uint8_t)text->start[i] & 0x3FU);
    }
    *text = (Span){text->start + size, text->length - size};
    return character;
}

int text_width(const char *text) {
    int width = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        width += character_width(character_take(&rest));
    }
    return width;
}

static Character fit_to_look(Character character, Look look) {
    if (character >= ' ' && character <= '~') {
        return character;
    }
    int width = wcwidth((wchar_t)character);
    if (width == 2 || (width == 1 && !look.plain)) {
        return character;
    }
    for (Span rest = span_of(STAND_INS); rest.length > 0;) {
        Character original = character_take(&rest);
        Character stand_in = character_take(&rest);
        if (original == character) {
            return stand_in;
        }
    }
    return '?';
}

void canvas_begin(Canvas *canvas, Size size, Look look) {
    Glyph *glyphs =
        realloc(canvas->glyphs, sizeof(Glyph) * (size_t)size.width * (size_t)size.height);
    if (glyphs != NULL) {
        canvas->glyphs = glyphs;
        canvas->size = size;
    }
    canvas->look = look;
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        canvas->glyphs[i] = BLANK;
    }
}

static bool holds(const Canvas *canvas, int x, int y) {
    return x >= 0 && x < canvas->size.width && y >= 0 && y < canvas->size.height;
}

Glyph canvas_glyph(const Canvas *canvas, int x, int y) {
    return holds(canvas, x, y) ? canvas->glyphs[y * canvas->size.width + x] : BLANK;
}

void canvas_put(Canvas *canvas, int x, int y, Character character, Style style) {
    character = fit_to_look(character, canvas->look);
    int width = character_width(character);
    if (!holds(canvas, x, y) || !holds(canvas, x + width - 1, y)) {
        return;
    }
    Glyph *glyph = &canvas->glyphs[y * canvas->size.width + x];
    // A wide character that loses one half loses the other too.
    if (glyph->character == RIGHT_HALF) {
        glyph[-1].character = ' ';
    }
    if (canvas_glyph(canvas, x + width, y).character == RIGHT_HALF) {
        glyph[width].character = ' ';
    }
    if (style.ground == SHOW_THROUGH) {
        style.ground = glyph->style.ground;
    }
    glyph[width - 1] = (Glyph){RIGHT_HALF, style};
    glyph[0] = (Glyph){character, style};
}

void canvas_fill(Canvas *canvas, Rect area, Character character, Style style) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas_put(canvas, x, y, character, style);
        }
    }
}

void canvas_card(Canvas *canvas, Rect area, Colour border) {
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    Style style = in(border);
    style.ground = NIGHT;
    canvas_fill(canvas, area, U'─', style);
    canvas_fill(canvas, rect_inset(area, 0, 1), U'│', style);
    canvas_fill(canvas, rect_inset(area, 1, 1), ' ', on(NIGHT));
    canvas_put(canvas, area.x, area.y, U'╭', style);
    canvas_put(canvas, right, area.y, U'╮', style);
    canvas_put(canvas, area.x, bottom, U'╰', style);
    canvas_put(canvas, right, bottom, U'╯', style);
}

int canvas_text(Canvas *canvas, Rect area, Align align, const char *text, Style style) {
    int width = text_width(text);
    bool is_cut = width > area.width;
    int start = area.x + (is_cut ? 0 : (area.width - width) * (int)align / ALIGN_RIGHT);
    int x = start;
    for (Span rest = span_of(text); rest.length > 0 && area.width > 0;) {
        Character character = character_take(&rest);
        if (is_cut && x + character_width(character) >= area.x + area.width) {
            character = U'…';
            rest.length = 0;
        }
        canvas_put(canvas, x, area.y, character, style);
        x += character_width(character);
    }
    return x - start;
}
