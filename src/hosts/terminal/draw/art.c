#include "hosts/terminal/draw/art.h"

#include "platform/words.h"

#include <string.h>

enum {
    LIT_GLOW = 250,
    WHITE_GLOW = 700,
    HALF = UNIT / 2,
    POWERS_A_PREFIX = 10,
};

#define DYE(light, body, shade, deep, text, basic)                                                 \
    {                                                                                              \
        COLOUR(light, basic), COLOUR(body, basic), COLOUR(shade, basic), COLOUR(deep, BLACK),      \
            COLOUR(text, (basic) == BLUE || (basic) == RED ? WHITE : BLACK)                        \
    }
#define RED_DYE DYE(210, 203, 167, 52, 88, RED)
#define BLUE_DYE DYE(117, 75, 32, 17, 18, BLUE)
#define GREEN_DYE DYE(120, 77, 35, 22, 22, GREEN)
#define YELLOW_DYE DYE(229, 221, 178, 58, 94, YELLOW)
#define GREY_DYE DYE(252, 248, 243, 236, 236, WHITE)

static const Shades FADED = DYE(241, 239, 237, 235, 247, WHITE);
static const Shades FLASH = DYE(231, 231, 253, 240, 245, WHITE);
static const Shades GLITCH_DYE = DYE(201, 53, 54, 235, 219, MAGENTA);

// By colour, from 1: flame, wave, leaf, star, moon, and a cross for nuisance.
static const Character STONE_MARKS[] = {U'▲', U'≈', U'♣', U'★', U'●', U'×'};
static const Shades STONE_DYES[] = {
    RED_DYE, BLUE_DYE, GREEN_DYE, YELLOW_DYE, DYE(183, 141, 98, 54, 54, MAGENTA), GREY_DYE,
};

// I, O, T, S, Z, J, L and rubble.
static const Shades GRAIN_DYES[] = {
    RED_DYE, YELLOW_DYE, BLUE_DYE, GREEN_DYE, GREEN_DYE, GREEN_DYE, GREEN_DYE, GREY_DYE,
};

// From 2 up, and round again.
static const Shades TILE_DYES[] = {
    DYE(231, 230, 187, 238, 236, WHITE), DYE(230, 223, 180, 238, 236, WHITE),
    DYE(223, 215, 173, 94, 234, YELLOW), DYE(216, 209, 167, 94, 234, YELLOW),
    DYE(203, 160, 124, 52, 231, RED),    DYE(205, 161, 125, 52, 231, RED),
    DYE(141, 98, 55, 53, 231, MAGENTA),  DYE(105, 62, 61, 17, 231, BLUE),
    DYE(75, 32, 25, 17, 231, BLUE),      DYE(44, 30, 23, 23, 231, CYAN),
    DYE(228, 220, 178, 58, 234, GREEN),  DYE(157, 113, 71, 22, 234, GREEN),
    DYE(195, 123, 74, 23, 234, CYAN),    DYE(225, 218, 175, 53, 234, MAGENTA),
    DYE(231, 189, 146, 238, 234, WHITE),
};

static Shades own_dye(const Sprite *sprite) {
    switch (sprite->kind) {
    case SPRITE_STONE:
        return STONE_DYES[sprite->value - 1];
    case SPRITE_GRAIN:
        return GRAIN_DYES[sprite->value];
    case SPRITE_TILE:
        return TILE_DYES[(sprite->value - 1) % COUNT_OF(TILE_DYES)];
    default:
        return GLITCH_DYE;
    }
}

Shades art_dye(const Brush *brush, const Sprite *sprite) {
    if (brush->faded || sprite->opacity < HALF) {
        return FADED;
    }
    Shades dye = sprite->glow >= WHITE_GLOW ? FLASH : own_dye(sprite);
    if (sprite->glow >= LIT_GLOW) {
        dye.shade = dye.body;
        dye.body = dye.light;
        dye.text = sprite->kind == SPRITE_TILE ? NIGHT : dye.text;
    }
    return dye;
}

// Without colours to spare, what is lit loses its ground, so that it flashes all the same.
static Style face_style(const Brush *brush, const Sprite *sprite, Shades dye) {
    if (brush->canvas->look.depth != DEPTH_RICH && (brush->faded || sprite->opacity < HALF)) {
        return (Style){PROSE, SHOW_THROUGH, FAINT};
    }
    bool blinks = sprite->glow >= PREVIEW_GLOW && sprite->kind != SPRITE_TILE;
    if (brush->canvas->look.depth != DEPTH_RICH && blinks) {
        return in_bold(dye.body);
    }
    return (Style){dye.text, dye.body, BOLD | SOLID};
}

// A stone leaves half a character free at each side and below, and fills that where it joins
// another, so that a group is one shape:
//
//     ▐ ▲ ██ ▲ ▌▐ ≈ ▌
//     ▐███▛▀▀▀▀▘▝▀▀▀▘
//     ▐ ▲ ▌
//     ▝▀▀▀▘
static void draw_pebble(Canvas *canvas, const Sprite *sprite, Rect box, Shades dye) {
    enum {
        FACE,
        NECK,
        FOOT
    };
    // The left end, free and joined, and then the right.
    static const Character ENDS[][5] = {[FACE] = U"▐█▌█", [NECK] = U"▐▜▌▛", [FOOT] = U"▝▀▘▀"};
    int last = sprite->flags & JOINS_DOWN ? NECK : FOOT;
    for (int line = 0; line < box.height; line++) {
        int part = line > 0 && line == box.height - 1 ? last : FACE;
        Style edge = in(part == FOOT ? dye.shade : dye.body);
        canvas_fill(canvas, rect_inset(rect_line(box, line), 1, 0), part == FOOT ? U'▀' : ' ',
                    part == FOOT ? edge : (Style){dye.text, dye.body, SOLID});
        canvas_put(canvas, box.x, box.y + line, ENDS[part][(sprite->flags & JOINS_LEFT) != 0],
                   edge);
        canvas_put(canvas, box.x + box.width - 1, box.y + line,
                   ENDS[part][2 + ((sprite->flags & JOINS_RIGHT) != 0)], edge);
    }
}

static void draw_plain_joins(Canvas *canvas, const Sprite *sprite, Rect box, Rect face,
                             Shades dye) {
    int middle = face.y + (face.height - 1) / 2;
    if (sprite->flags & JOINS_LEFT) {
        canvas_put(canvas, box.x, middle, '=', in_bold(dye.body));
    }
    if (sprite->flags & JOINS_RIGHT) {
        canvas_put(canvas, box.x + box.width - 1, middle, '=', in_bold(dye.body));
    }
    if (sprite->flags & JOINS_DOWN && box.height > 1) {
        canvas_put(canvas, box.x + box.width / 2, face.y + face.height, '|', in_bold(dye.body));
    }
}

static void draw_stone(const Brush *brush, const Sprite *sprite, Rect box, Shades dye) {
    Canvas *canvas = brush->canvas;
    Rect face = {box.x + 1, box.y, box.width - 2, max_int(box.height - 1, 1)};
    int x = box.x + box.width / 2;
    int y = face.y + face.height / 2;
    Character mark = canvas->look.plain ? (Character)brush->notation->name_cell(sprite).text[0]
                                        : STONE_MARKS[sprite->value - 1];
    if (sprite->flags & IS_GHOST || sprite->width < HALF) {
        bool is_advised = sprite->flags & IS_ADVISED;
        Style outline = is_advised ? in_bold(PAPER) : in(dye.shade);
        canvas_put(canvas, x - 1, y, is_advised ? '>' : '(', outline);
        canvas_put(canvas, x, y, mark, is_advised ? in_bold(dye.light) : outline);
        canvas_put(canvas, x + 1, y, is_advised ? '<' : ')', outline);
        return;
    }
    Style style = face_style(brush, sprite, dye);
    if (canvas->look.plain || (style.traits & SOLID) == 0) {
        canvas_fill(canvas, face, style.traits & SOLID ? ' ' : ':', style);
        draw_plain_joins(canvas, sprite, box, face, dye);
    } else {
        draw_pebble(canvas, sprite, box, dye);
    }
    canvas_put(canvas, x, y, mark, style);
}

static void draw_brackets(Canvas *canvas, Rect box, const char *pair, Style style) {
    canvas_fill(canvas, box, ' ', style);
    canvas_fill(canvas, (Rect){box.x, box.y, 1, box.height}, (Character)pair[0], style);
    canvas_fill(canvas, (Rect){box.x + box.width - 1, box.y, 1, box.height}, (Character)pair[1],
                style);
}

static void draw_grain(const Brush *brush, const Sprite *sprite, Rect box, Shades dye) {
    Canvas *canvas = brush->canvas;
    bool is_fine = canvas->look.depth == DEPTH_RICH && !canvas->look.plain;
    if (sprite->flags & IS_ADVISED) {
        draw_brackets(canvas, box, "<>", (Style){PAPER, dye.deep, BOLD});
    } else if (sprite->flags & IS_GHOST || sprite->width < HALF) {
        canvas_fill(canvas, box, canvas->look.plain ? ':' : U'░', in(dye.body));
    } else if (is_fine) {
        // A sliver of shade along the foot and the right side sets each grain apart.
        for (int y = 0; y < box.height; y++) {
            Style edge = {dye.shade, dye.body, y == box.height - 1 ? UNDERLINED : 0};
            canvas_fill(canvas, rect_line(box, y), ' ', edge);
            canvas_put(canvas, box.x + box.width - 1, box.y + y, U'▕', edge);
        }
    } else if (box.width == 1) {
        canvas_fill(canvas, box, '#', face_style(brush, sprite, dye));
    } else {
        Style style = face_style(brush, sprite, dye);
        style.traits &= ~(unsigned)BOLD;
        draw_brackets(canvas, box, "[]", style);
    }
}

// In full if it fits, and otherwise in powers of 1024, as 16K.
static Words tile_label(const Brush *brush, const Sprite *sprite, int width) {
    Name name = brush->notation->name_cell(sprite);
    if (sprite->kind == SPRITE_GLITCH || (int)strlen(name.text) <= width) {
        return words_printf("%s", name.text);
    }
    return words_printf("%d%c", 1 << sprite->value % POWERS_A_PREFIX,
                        " KMGTPE"[sprite->value / POWERS_A_PREFIX]);
}

// A slab with a thick front edge. Its half lines leave the label in the middle of its face.
static Rect draw_slab(Canvas *canvas, Rect box, Character grain, Style style, Shades dye) {
    if (box.height == 1) {
        canvas_fill(canvas, box, grain, style);
        return box;
    }
    bool is_odd = box.height % 2 == 1;
    Rect face = {box.x, box.y + is_odd, box.width, box.height - 1 - is_odd};
    Rect foot = rect_line(box, box.height - 1);
    canvas_fill(canvas, face, grain, style);
    if (canvas->look.plain || (style.traits & SOLID) == 0) {
        return face;
    }
    if (is_odd) {
        canvas_fill(canvas, rect_line(box, 0), U'▄', in(dye.body));
    }
    if (is_odd && canvas->look.depth == DEPTH_RICH) {
        canvas_fill(canvas, foot, U'▄', (Style){dye.shade, dye.body, 0});
    } else if (is_odd || canvas->look.depth == DEPTH_RICH) {
        canvas_fill(canvas, foot, U'▀', in(dye.shade));
    }
    return face;
}

static void draw_tile(const Brush *brush, const Sprite *sprite, Rect box, Shades dye) {
    Canvas *canvas = brush->canvas;
    if (sprite->width < HALF) {
        return;
    }
    Style style = face_style(brush, sprite, dye);
    if (sprite->flags & IS_GHOST && sprite->glow == 0) {
        style = (Style){dye.light, WELL, canvas->look.depth == DEPTH_RICH ? BOLD | SOLID : 0};
        dye.body = dye.shade = WELL;
    }
    Style texture = style;
    texture.ink = canvas->look.depth == DEPTH_RICH ? dye.light : style.ink;
    Rect face = draw_slab(canvas, box, sprite->kind == SPRITE_GLITCH ? U'░' : ' ', texture, dye);
    Words label = tile_label(brush, sprite, box.width);
    Rect line = rect_line(face, face.height / 2);
    canvas_text(canvas, line, ALIGN_CENTRE, label.text, style);
    if (sprite->flags & IS_NEW && sprite->kind == SPRITE_TILE && box.height > 1) {
        canvas_put(canvas, face.x + face.width - 1, face.y, canvas->look.plain ? '\'' : U'·',
                   style);
    }
}

// In the style of what it is written on.
static void write_over(Canvas *canvas, Rect line, Align align, const char *text) {
    int x = line.x + (align == ALIGN_CENTRE ? line.width / 2 : 0);
    canvas_text(canvas, line, align, text, canvas_glyph(canvas, x, line.y).style);
}

void art_draw_mark(const Brush *brush, const Sprite *mark, Rect box) {
    Canvas *canvas = brush->canvas;
    Rect line = rect_line(box, max_int(box.height - 1, 1) / 2);
    Rect label = rect_line(box, (box.height - 1) / 2);
    switch (mark->value) {
    case MARK_LINK:
        write_over(canvas, line, ALIGN_CENTRE, number_name(mark->detail).text);
        break;
    case MARK_TRIGGER: {
        Sprite key = {.kind = SPRITE_STONE, .value = mark->detail};
        Words words = words_printf("+%s", brush->notation->name_cell(&key).text);
        canvas_text(canvas, line, ALIGN_CENTRE, words.text, in_bold(own_dye(&key).light));
        break;
    }
    case MARK_HOLE:
        draw_brackets(canvas, box, "()", in_bold(ALARM));
        break;
    case MARK_SLOT:
        draw_brackets(canvas, box, "{}", in_bold(GOOD));
        break;
    default:
        // Beside a tile, since its label may fill it. There is no room for what both moves have.
        if (mark->opacity == UNIT) {
            canvas_put(canvas, box.x + box.width, label.y + (mark->value == MARK_PAIR),
                       mark->value == MARK_MERGE ? '*' : '=', in_bold(ACCENT));
        }
    }
}

void art_draw(const Brush *brush, const Sprite *sprite, Rect box) {
    Shades dye = art_dye(brush, sprite);
    if (sprite->kind == SPRITE_STONE) {
        draw_stone(brush, sprite, box, dye);
    } else if (sprite->kind == SPRITE_GRAIN) {
        draw_grain(brush, sprite, box, dye);
    } else {
        draw_tile(brush, sprite, box, dye);
    }
}
