#include "hosts/terminal/draw/emblems.h"

#include "formats/position_text.h"
#include "hosts/terminal/draw/art.h"

#include <string.h>

typedef struct {
    const char *position; // whose lowest rows are drawn
    Size cell;
    int gap; // columns between cells
} Emblem;

static const Emblem EMBLEMS[] = {
    {"game: stones\nboard:\nRRBY..", {5, 2}, 0},
    {"game: blocks\nboard:\n.T..OO...L\nTTT.OO.LLL", {2, 1}, 0},
    {"game: cube\nsize: 4x4x1\nboard:\n. . . .\n. . . .\n. . . .\n2 16 128 2048", {4, 2}, 1},
};

void logo_draw(Canvas *canvas, Rect area) {
    static const char *const FINE[LOGO_LINES] = {
        "╶─┬─╴ ╭──╴ ╷  ╷ ┌──╮ ╷  ╷",
        "  │   ╰──╮ │  │ ├──┤ │  │",
        "  ╵   ╶──╯ ╰──╯ └──╯ ╰──╯",
    };
    static const char *const PLAIN[LOGO_LINES] = {"", "T S U B U", ""};
    for (int line = 0; line < LOGO_LINES; line++) {
        canvas_text(canvas, rect_line(area, line), ALIGN_LEFT,
                    canvas->look.plain ? PLAIN[line] : FINE[line], in_bold(ACCENT));
    }
}

static void draw_cells(Canvas *canvas, const Game *game, const Position *position,
                       const Emblem *emblem, Rect area) {
    Scene scene;
    game->painter->draw_position(position, &scene);
    int pitch = emblem->cell.width + emblem->gap;
    int width = 0;
    for (int i = 0; i < scene.count; i++) {
        if (sprite_is_cell(&scene.sprites[i])) {
            width = max_int(width, scene.sprites[i].x / UNIT * pitch + emblem->cell.width);
        }
    }
    for (const Sprite *sprite = scene.sprites; sprite < scene_end(&scene); sprite++) {
        if (sprite_is_cell(sprite)) {
            Rect box = {area.x + (area.width - width) / 2 + sprite->x / UNIT * pitch,
                        area.y + EMBLEM_LINES - (sprite->y / UNIT + 1) * emblem->cell.height,
                        emblem->cell.width, emblem->cell.height};
            art_draw(&(Brush){canvas, game->notation, false}, sprite, box);
        }
    }
}

void emblem_draw(Canvas *canvas, const Game *game, Rect area) {
    for (const Emblem *emblem = EMBLEMS; emblem < EMBLEMS + COUNT_OF(EMBLEMS); emblem++) {
        const Game *shown = NULL;
        Position position;
        Error error;
        if (position_read(emblem->position, strlen(emblem->position), &shown, &position, &error) &&
            shown == game) {
            draw_cells(canvas, game, &position, emblem, area);
        }
    }
}
