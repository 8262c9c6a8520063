#include "hosts/terminal/draw/well.h"

#include "platform/words.h"

enum {
    WALLS = 2,
    TALLEST_CELL = 4,
    MOST_SHORT_ROWS = 3,
    GRAINS_ACROSS = 4, // the longest piece
    PIECE_ROWS = 2,
    LARGE_PREVIEWS = 2,
    HIGH_DANGER = 700,
    BRIGHT_BEAM = 300,
};

static Size cell_of(SpriteKind kind, int height) {
    // A stone has a middle column, for its mark.
    return (Size){2 * height + (kind == SPRITE_STONE), height};
}

Well well_fit(const Scene *scene, SpriteKind kind, Size room, bool plain) {
    int rows = scene->rows + scene->headroom;
    int least_full_rows = kind == SPRITE_STONE ? rows - MOST_SHORT_ROWS : rows;
    Well well = {.kind = kind, .full_rows = rows, .cell = cell_of(kind, 1)};
    for (int height = 2; height <= TALLEST_CELL; height++) {
        Size cell = cell_of(kind, height);
        int full_rows = min_int((room.height - rows) / (height - 1), rows);
        bool is_whole = rows * height < room.height;
        // Only a stone with an odd number of whole lines has its mark in the middle of them.
        bool is_even = kind != SPRITE_STONE || !plain || height % 2 == 0;
        if (scene->columns * cell.width + WALLS <= room.width && is_even &&
            (is_whole || (height == 2 && full_rows >= least_full_rows))) {
            well.cell = cell;
            well.full_rows = full_rows;
        }
    }
    int lines = rows + well.full_rows * (well.cell.height - 1);
    well.has_floor = lines < room.height;
    well.size = (Size){scene->columns * well.cell.width + WALLS, lines + well.has_floor};
    return well;
}

Well well_narrowed(const Well *well, const Scene *scene) {
    ASSERT(well->kind == SPRITE_GRAIN && well->cell.height == 1);
    Well narrow = *well;
    narrow.cell.width = 1;
    narrow.size.width = scene->columns + WALLS;
    return narrow;
}

// How many lines above the floor a height is.
static int lines_up(const Well *well, int y) {
    int full = min_int(y, well->full_rows * UNIT);
    return (full * well->cell.height + y - full + UNIT / 2) / UNIT;
}

static Rect box_at(const Well *well, Rect inside, int x, int y) {
    // A grain of one line is shown where it is, not where it is going.
    y = well->cell.height == 1 && well->kind == SPRITE_GRAIN ? (y + UNIT - 1) / UNIT * UNIT : y;
    int top = lines_up(well, y + UNIT);
    int height = y < well->full_rows * UNIT ? well->cell.height : 1;
    return (Rect){inside.x + (x * well->cell.width + UNIT / 2) / UNIT,
                  inside.y + inside.height - top, well->cell.width, height};
}

static void draw_frame(Canvas *canvas, const Well *well, const Scene *scene, Rect inside) {
    bool plain = canvas->look.plain;
    int top = box_at(well, inside, 0, (scene->rows - 1) * UNIT).y;
    int bottom = inside.y + inside.height;
    Style style = scene->danger >= HIGH_DANGER ? in_bold(ALARM) : in(FRAME);
    Rect left = {inside.x - 1, top, 1, bottom - top};
    Rect right = {inside.x + inside.width, top, 1, bottom - top};
    canvas_fill(canvas, (Rect){inside.x, top, inside.width, bottom - top}, ' ', on(WELL));
    canvas_fill(canvas, left, plain ? '|' : U'▐', style);
    canvas_fill(canvas, right, plain ? '|' : U'▌', style);
    if (well->has_floor) {
        canvas_fill(canvas, rect_line(inside, inside.height), plain ? '-' : U'▀', style);
        canvas_put(canvas, left.x, bottom, plain ? '+' : U'▝', style);
        canvas_put(canvas, right.x, bottom, plain ? '+' : U'▘', style);
    }
    for (int y = 0; y < scene->rows; y++) {
        for (int x = 0; x < scene->columns; x++) {
            Rect box = box_at(well, inside, x * UNIT, y * UNIT);
            canvas_put(canvas, box.x + box.width / 2, box.y + (box.height - 1) / 2,
                       canvas_dot(canvas), in(GRID));
        }
    }
}

static void draw_limit(Canvas *canvas, Rect box) {
    canvas_fill(canvas, box, canvas->look.plain ? '-' : U'░', in(EMBER));
}

static void draw_spark(const Brush *brush, const Well *well, const Sprite *spark, Rect box,
                       Rect inside) {
    int x = box.x + box.width / 2;
    Glyph beneath = canvas_glyph(brush->canvas, x, box.y);
    bool is_inside = x >= inside.x && x < inside.x + inside.width && box.y >= inside.y &&
                     box.y < inside.y + inside.height;
    if (is_inside && beneath.character == ' ' && (beneath.style.traits & SOLID) == 0 &&
        beneath.style.ground == WELL) {
        Sprite source = {.kind = (int32_t)well->kind, .value = spark->value, .opacity = UNIT};
        canvas_put(brush->canvas, x, box.y,
                   spark->width > UNIT / 8 ? '*' : canvas_dot(brush->canvas),
                   in(art_dye(brush, &source).light));
    }
}

// Call-outs come from the lowest up, and each keeps clear of the one before.
static void draw_callouts(Canvas *canvas, const Well *well, const Scene *scene, Rect inside) {
    uint64_t lines_used = 0;
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if (sprite->kind != SPRITE_CALLOUT || sprite->opacity < UNIT / 2) {
            continue;
        }
        Words words = words_printf(" %s ", say_callout(canvas->look.language, sprite).text);
        Rect box = box_at(well, inside, sprite->x, sprite->y + UNIT);
        int line = clamp_int(box.y - inside.y, 0, 63);
        while (line > 0 && lines_used >> line & 1) {
            line--;
        }
        lines_used |= (uint64_t)1 << line;
        int width = min_int(text_width(words.text), inside.width + WALLS);
        int x = box.x + (box.width - width) / 2;
        x = clamp_int(x, inside.x - 1, inside.x + inside.width + 1 - width);
        Style style = {sprite->value == CALLOUT_POINTS ? PAPER : ACCENT, NIGHT, BOLD};
        canvas_text(canvas, (Rect){x, inside.y + line, width, 1}, ALIGN_LEFT, words.text, style);
    }
}

static void draw_sprite(const Brush *brush, const Well *well, const Sprite *sprite, Rect inside) {
    // Garbage that is still coming out of the floor would be drawn over it.
    if (sprite->kind == SPRITE_GRAIN && sprite->y < 0) {
        return;
    }
    Rect box = box_at(well, inside, sprite->x, sprite->y);
    if (sprite->kind == SPRITE_LIMIT) {
        draw_limit(brush->canvas, box);
    } else if (sprite_is_cell(sprite) && box.y >= inside.y) {
        art_draw(brush, sprite, box);
    } else if (sprite->kind == SPRITE_MARK && box.y >= inside.y) {
        art_draw_mark(brush, sprite, box);
    } else if (sprite->kind == SPRITE_SPARK && !brush->faded) {
        draw_spark(brush, well, sprite, box, inside);
    } else if (sprite->kind == SPRITE_BEAM && sprite->opacity >= BRIGHT_BEAM && !brush->faded) {
        canvas_fill(brush->canvas, (Rect){inside.x, box.y, inside.width, box.height}, ' ',
                    (Style){NIGHT, PAPER, SOLID});
    }
}

void well_draw(const Brush *brush, const Well *well, const Scene *scene, Rect area) {
    Rect inside = {area.x + 1, area.y, area.width - WALLS, area.height - well->has_floor};
    draw_frame(brush->canvas, well, scene, inside);
    for (int i = 0; i < scene->count; i++) {
        if (scene->sprites[i].layer == LAYER_BOARD) {
            draw_sprite(brush, well, &scene->sprites[i], inside);
        }
    }
    if (!brush->faded) {
        draw_callouts(brush->canvas, well, scene, inside);
    }
}

static Rect meter_of(const Well *well, const Scene *scene, Rect area, int garbage) {
    int a_row = well->kind == SPRITE_STONE ? scene->columns : 1;
    int rows = min_int((garbage + a_row - 1) / a_row, scene->rows);
    int lines = lines_up(well, rows * UNIT);
    return (Rect){area.x, area.y + area.height - well->has_floor - lines, 1, lines};
}

void well_draw_meter(const Brush *brush, const Well *well, const Scene *scene, Rect area,
                     int garbage, int later) {
    bool plain = brush->canvas->look.plain;
    canvas_fill(brush->canvas, meter_of(well, scene, area, garbage + later), plain ? '!' : U'▒',
                in(brush->faded ? MUTED : ACCENT));
    canvas_fill(brush->canvas, meter_of(well, scene, area, garbage), plain ? '#' : U'▓',
                brush->faded ? in(MUTED) : in_bold(ALARM));
}

int well_waiting_width(const Well *well) {
    return (well->kind == SPRITE_STONE ? LARGE_PREVIEWS : GRAINS_ACROSS) * well->cell.width;
}

static int count_waiting(const Scene *scene, Layer layer) {
    int count = 0;
    for (int i = 0; i < scene->count; i++) {
        if (scene->sprites[i].layer == (int32_t)layer) {
            count = max_int(count, scene->sprites[i].z / UNIT + 1);
        }
    }
    return count;
}

void well_draw_waiting(const Brush *brush, const Well *well, const Scene *scene, Layer layer,
                       Pen *pen) {
    int count = max_int(count_waiting(scene, layer), 1);
    bool are_pairs = well->kind == SPRITE_STONE;
    Size cell = are_pairs && count > LARGE_PREVIEWS ? cell_of(well->kind, 1) : well->cell;
    Size slot = {cell.width * (are_pairs ? 1 : GRAINS_ACROSS), PIECE_ROWS * cell.height + 1};
    int across = max_int(pen->room.width / slot.width, 1);
    int left = pen->room.x + (layer == LAYER_HOLD ? pen->room.width - slot.width : 0);
    int down = min_int((count + across - 1) / across, (pen->room.height + 1) / slot.height);
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        int index = sprite->z / UNIT;
        if (sprite->layer == (int32_t)layer && index < across * down) {
            int x = (slot.width - cell.width) * UNIT / 2 + sprite->x * cell.width;
            int y = (UNIT / 2 - sprite->y) * cell.height;
            Rect box = {left + index % across * slot.width + x / UNIT,
                        pen->room.y + index / across * slot.height + y / UNIT, cell.width,
                        cell.height};
            art_draw(brush, sprite, box);
        }
    }
    for (int line = 0; line < down * slot.height; line++) {
        pen_take_line(pen);
    }
}
