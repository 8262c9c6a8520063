#include "hosts/cli/picture.h"

#include "formats/position_text.h"
#include "hosts/cli/output.h"

#include <stdio.h>
#include <string.h>

enum {
    FEWEST_ROWS = 4,
    LAYER_GAP = 3,
};

static const char DIM[] = "2";

static const char *style_of(const Sprite *sprite) {
    static const char *const STONES[] = {"", "1;31", "1;34", "1;32", "1;33", "1;35", "37"};
    static const char *const GRAINS[] = {"1;31", "1;33", "1;34", "1;32",
                                         "1;32", "1;32", "1;32", "37"};
    static const char *const TILES[] = {"1;35", "37", "33",   "31",   "35",   "34",
                                        "36",   "32", "1;33", "1;31", "1;34", "1;36"};
    switch (sprite->kind) {
    case SPRITE_STONE:
        return STONES[sprite->value];
    case SPRITE_GRAIN:
        return GRAINS[sprite->value];
    case SPRITE_TILE:
        return TILES[sprite->value % COUNT_OF(TILES)];
    default:
        return "7";
    }
}

typedef struct {
    const Notation *notation;
    const Scene *scene;
    int rows;
    int cell_width;
} Layout;

static Layout lay_out(const Game *game, const Scene *scene) {
    // A board that pieces fall into is drawn only as high as its contents.
    Layout layout = {game->notation, scene, game->motion != NULL ? FEWEST_ROWS : scene->rows, 1};
    for (int i = 0; i < scene->count; i++) {
        if (sprite_is_cell(&scene->sprites[i])) {
            Name name = game->notation->name_cell(&scene->sprites[i]);
            layout.cell_width = max_int(layout.cell_width, (int)strlen(name.text));
            layout.rows = max_int(layout.rows, scene->sprites[i].y / UNIT + 1);
        }
    }
    return layout;
}

static void draw_row(Call *call, const Layout *layout, int y, int z) {
    for (int x = 0; x < layout->scene->columns; x++) {
        const Sprite *sprite = scene_find_cell(layout->scene, x, y, z);
        Name name = sprite != NULL ? layout->notation->name_cell(sprite) : (Name){"."};
        text_printf(&call->out, "%*s", layout->cell_width + 1 - (int)strlen(name.text), "");
        output_styled(call, sprite != NULL ? style_of(sprite) : DIM, name.text);
    }
}

static void draw_well(Call *call, const Layout *layout) {
    char label[16];
    for (int y = layout->rows - 1; y >= 0; y--) {
        snprintf(label, sizeof label, "%2d |", y + 1);
        output_styled(call, DIM, label);
        draw_row(call, layout, y, 0);
        output_styled(call, DIM, " |");
        text_add_char(&call->out, '\n');
    }
    text_add(&call->out, "    ");
    for (int x = 0; x < layout->scene->columns; x++) {
        snprintf(label, sizeof label, " %d", (x + 1) % 10);
        output_styled(call, DIM, label);
    }
    text_add_char(&call->out, '\n');
}

static void draw_layers(Call *call, const Layout *layout) {
    const Scene *scene = layout->scene;
    if (scene->layers > 1) {
        int width = scene->columns * (layout->cell_width + 1) + LAYER_GAP;
        text_printf(&call->out, " %-*s", width * (scene->layers - 1), "back");
        text_add(&call->out, "front\n");
    }
    for (int y = layout->rows - 1; y >= 0; y--) {
        for (int z = 0; z < scene->layers; z++) {
            output_styled(call, DIM, z > 0 ? "  |" : "");
            draw_row(call, layout, y, z);
        }
        text_add_char(&call->out, '\n');
    }
}

static void draw_heading(Call *call, const Game *game, const Position *position) {
    const Variant *variant = &game->variants[position->variant];
    output_styled(call, "1", game->name);
    if (variant->size != NULL) {
        text_printf(&call->out, ", %s", variant->size);
    }
    text_printf(&call->out, ", %s\n", variant->mode);
    position_write_pieces(game, position, &call->out);
}

void picture_draw(Call *call, const Game *game, const Position *position) {
    Scene scene;
    game->painter->draw_position(position, &scene);
    Layout layout = lay_out(game, &scene);
    draw_heading(call, game, position);
    if (game->motion != NULL) {
        draw_well(call, &layout);
    } else {
        draw_layers(call, &layout);
    }
}

void picture_explain_no_moves(Call *call, const Game *game, const Position *position) {
    const char *lack = game->motion != NULL ? "the queue is empty" : "the board is empty";
    text_printf(&call->out, "No moves: %s.\n", position->over ? "the game is over" : lack);
}
