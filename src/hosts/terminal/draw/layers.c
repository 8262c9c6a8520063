#include "hosts/terminal/draw/layers.h"

#include "platform/words.h"

enum {
    NARROWEST_TILE = 4,
    WIDEST_TILE = 13,
    SHORTEST_TILE = 2,
    WIDEST_GAP = 3,
    FOLDED_TILE = 5,
    FOLDED_TRAYS = 2,
    GAP_WHEN_FOLDED = 2,
    HIGH_DANGER = 700,
};

static Layers lay_out(const Scene *scene, Size tile, int rim, int gap) {
    Size tray = {scene->columns * (tile.width + 1) - 1 + 2 * rim, scene->rows * tile.height + 1};
    Size size = {scene->layers * (tray.width + gap) - gap, tray.height + scene->layers - 1};
    return (Layers){size, tile, tray, rim, gap, false};
}

static Layers fold(const Scene *scene) {
    Layers layers = lay_out(scene, (Size){FOLDED_TILE, 1}, 1, GAP_WHEN_FOLDED);
    layers.size = (Size){FOLDED_TRAYS * (layers.tray.width + layers.gap) - layers.gap,
                         (scene->layers + 1) / FOLDED_TRAYS * layers.tray.height};
    layers.is_folded = true;
    return layers;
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
    Layers layers = lay_out(scene, tile, rim, gap);
    return layers.size.width <= room.width && layers.size.height <= room.height ? layers
                                                                                : fold(scene);
}

static int rounded(int thousandths) {
    return (thousandths + UNIT / 2) / UNIT;
}

static Rect tray_at(const Layers *layers, Rect area, int z) {
    int column = layers->is_folded ? z % FOLDED_TRAYS : z;
    int line = layers->is_folded ? z / FOLDED_TRAYS * layers->tray.height : z;
    return (Rect){area.x + column * (layers->tray.width + layers->gap), area.y + line,
                  layers->tray.width, layers->tray.height};
}

// A tile that slides into the depth crosses from tray to tray.
static Rect box_at(const Layers *layers, const Scene *scene, Rect area, const Sprite *sprite) {
    Rect behind = tray_at(layers, area, sprite->z / UNIT);
    Rect ahead = tray_at(layers, area, sprite->z / UNIT + 1);
    int part = sprite->z % UNIT;
    int x = part * (ahead.x - behind.x) + sprite->x * (layers->tile.width + 1);
    int y =
        part * (ahead.y - behind.y) + ((scene->rows - 1) * UNIT - sprite->y) * layers->tile.height;
    return (Rect){behind.x + layers->rim + rounded(x), behind.y + 1 + rounded(y),
                  layers->tile.width, layers->tile.height};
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
    face = box.height == 1 ? box : face;
    if (canvas->look.depth != DEPTH_RICH || box.height == 1) {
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
    Rect tray = tray_at(layers, area, z);
    Style style = scene->danger >= HIGH_DANGER ? in_bold(ALARM) : in(SOFT);
    canvas_fill(canvas, tray, ' ', on(SHEET));
    if (canvas->look.depth != DEPTH_RICH) {
        canvas_fill(canvas, rect_line(tray, 0), U'─', in(FRAME));
    } else if (layers->tile.height % 2 == 1 && !layers->is_folded) {
        // The half line that such tiles do not leave below them.
        canvas_fill(canvas, rect_line(tray, tray.height), U'▀', in(SHEET));
    }
    if (tray.x > area.x && (canvas->look.depth != DEPTH_RICH || layers->rim == 0)) {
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
