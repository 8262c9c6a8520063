#include "hosts/terminal/draw/layers.h"

#include "platform/words.h"

enum {
    NARROWEST_TILE = 4,
    WIDEST_TILE = 13,
    SHORTEST_TILE = 2,
    WIDEST_GAP = 3,
    HIGH_DANGER = 700,
};

static Layers lay_out(const Scene *scene, Size tile, int rim, int gap) {
    Size tray = {scene->columns * (tile.width + 1) - 1 + 2 * rim, scene->rows * tile.height + 1};
    Size size = {scene->layers * (tray.width + gap) - gap, tray.height + scene->layers - 1};
    return (Layers){size, tile, tray, rim, gap};
}

Layers layers_fit(const Scene *scene, Size room, bool plain) {
    Size tile = {NARROWEST_TILE, SHORTEST_TILE};
    while (tile.width < WIDEST_TILE &&
           lay_out(scene, (Size){tile.width + 1, tile.height}, 1, 1).size.width <= room.width) {
        tile.width++;
    }
    // A tile of an odd height needs half lines.
    for (int height = SHORTEST_TILE; 2 * height - 1 <= tile.width; height += plain ? 2 : 1) {
        if (lay_out(scene, (Size){tile.width, height}, 1, 1).size.height <= room.height) {
            tile.height = height;
        }
    }
    tile.width = min_int(tile.width, max_int(2 * tile.height + 1, 7));
    int rim = lay_out(scene, tile, 1, 1).size.width <= room.width;
    int gap = WIDEST_GAP;
    while (gap > 1 && lay_out(scene, tile, rim, gap).size.width > room.width) {
        gap--;
    }
    return lay_out(scene, tile, rim, gap);
}

static int rounded(int thousandths) {
    return (thousandths + UNIT / 2) / UNIT;
}

// A tile that slides into the depth crosses from tray to tray.
static Rect box_at(const Layers *layers, const Scene *scene, Rect area, const Sprite *sprite) {
    int x = sprite->z * (layers->tray.width + layers->gap) + sprite->x * (layers->tile.width + 1);
    int y = sprite->z + ((scene->rows - 1) * UNIT - sprite->y) * layers->tile.height;
    return (Rect){area.x + layers->rim + rounded(x), area.y + 1 + rounded(y), layers->tile.width,
                  layers->tile.height};
}

static const char *layer_key(int z, int count) {
    if (count == 1) {
        return "cube.board";
    }
    if (z == 0 || z == count - 1) {
        return z == 0 ? "cube.back" : "cube.front";
    }
    if (2 * z == count - 1) {
        return "cube.middle";
    }
    return 2 * z < count ? "cube.mid_back" : "cube.mid_front";
}

static void draw_slot(Canvas *canvas, Rect box) {
    bool is_odd = box.height % 2 == 1;
    Rect face = {box.x, box.y + is_odd, box.width, box.height - 1 - is_odd};
    if (canvas->look.depth != DEPTH_RICH) {
        canvas_put(canvas, face.x + (face.width - 1) / 2, face.y + face.height / 2,
                   canvas_dot(canvas), in(GRID));
        return;
    }
    canvas_fill(canvas, face, ' ', on(RAISED));
    if (!canvas->look.plain) {
        canvas_fill(canvas, rect_line(box, 0), is_odd ? U'▄' : U'█', in(RAISED));
        canvas_fill(canvas, rect_line(box, box.height - 1), is_odd ? U'█' : U'▀', in(RAISED));
    }
}

static void draw_tray(Canvas *canvas, const Layers *layers, const Scene *scene, Rect area, int z) {
    Rect tray = {area.x + z * (layers->tray.width + layers->gap), area.y + z, layers->tray.width,
                 layers->tray.height};
    Style style = scene->danger >= HIGH_DANGER ? in_bold(ALARM) : in(SOFT);
    canvas_fill(canvas, tray, ' ', on(SHEET));
    if (canvas->look.depth != DEPTH_RICH) {
        canvas_fill(canvas, rect_line(tray, 0), U'─', in(FRAME));
    } else if (layers->tile.height % 2 == 1) {
        // The half line that such tiles do not leave below them.
        canvas_fill(canvas, rect_line(tray, tray.height), U'▀', in(SHEET));
    }
    if (z > 0 && (canvas->look.depth != DEPTH_RICH || layers->rim == 0)) {
        Rect rule = {tray.x - (layers->gap + 1) / 2, tray.y, 1, tray.height - 1};
        canvas_fill(canvas, rule, U'│', in(SOFT));
    }
    Words name = words_printf(" %s ", say(canvas->look.language, layer_key(z, scene->layers)));
    canvas_text(canvas, tray, ALIGN_CENTRE, name.text, style);
    for (int y = 0; y < scene->rows; y++) {
        for (int x = 0; x < scene->columns; x++) {
            Sprite slot = {.x = x * UNIT, .y = y * UNIT, .z = z * UNIT};
            draw_slot(canvas, box_at(layers, scene, area, &slot));
        }
    }
}

void layers_draw(const Brush *brush, const Layers *layers, const Scene *scene, Rect area) {
    for (int z = 0; z < scene->layers; z++) {
        draw_tray(brush->canvas, layers, scene, area, z);
    }
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if (sprite->layer == LAYER_BOARD && sprite_is_cell(sprite)) {
            art_draw(brush, sprite, box_at(layers, scene, area, sprite));
        } else if (sprite->kind == SPRITE_MARK) {
            art_draw_mark(brush, sprite, box_at(layers, scene, area, sprite));
        }
    }
}
