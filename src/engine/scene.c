#include "engine/scene.h"

const char *const MARK_NAMES[MARK_KIND_COUNT] = {
    [MARK_LINK] = "link",   [MARK_TRIGGER] = "trigger", [MARK_HOLE] = "hole",
    [MARK_SLOT] = "slot",   [MARK_MERGE] = "merge",     [MARK_PAIR] = "pair",
    [MARK_GUIDE] = "guide",
};

void scene_begin(Scene *scene, int columns, int rows, int layers) {
    ASSERT(columns > 0 && rows > 0 && layers > 0);
    scene->columns = columns;
    scene->rows = rows;
    scene->layers = layers;
    scene->headroom = 0;
    scene->danger = 0;
    scene->level = 0;
    scene->chain = 0;
    scene->due = 0;
    scene->jolt = 0;
    scene->moving = 0;
    scene->count = 0;
}

Sprite *scene_add(Scene *scene, SpriteKind kind, int value, int x, int y) {
    ASSERT(kind < SPRITE_KIND_COUNT);
    // Sparks are added last, so a full list loses only a spark.
    scene->count = min_int(scene->count + 1, MAX_SPRITES);
    Sprite *sprite = &scene->sprites[scene->count - 1];
    *sprite = (Sprite){
        .kind = (int32_t)kind,
        .layer = LAYER_BOARD,
        .value = value,
        .x = x,
        .y = y,
        .width = UNIT,
        .height = UNIT,
        .opacity = UNIT,
    };
    return sprite;
}

Sprite *scene_add_mark(Scene *scene, MarkKind kind, int x, int y) {
    return scene_add(scene, SPRITE_MARK, (int)kind, x * UNIT, y * UNIT);
}

bool sprite_is_cell(const Sprite *sprite) {
    return sprite->kind == SPRITE_STONE || sprite->kind == SPRITE_GRAIN ||
           sprite->kind == SPRITE_TILE || sprite->kind == SPRITE_GLITCH;
}

const Sprite *scene_find_cell(const Scene *scene, int x, int y, int z) {
    for (int i = 0; i < scene->count; i++) {
        const Sprite *sprite = &scene->sprites[i];
        if (sprite_is_cell(sprite) && sprite->x == x * UNIT && sprite->y == y * UNIT &&
            sprite->z == z * UNIT) {
            return sprite;
        }
    }
    return NULL;
}

int progress_of(Millis elapsed, Millis duration) {
    if (elapsed >= duration) {
        return UNIT;
    }
    return elapsed <= 0 ? 0 : (int)(elapsed * UNIT / duration);
}

int blend(int from, int to, int progress) {
    return from + (to - from) * progress / UNIT;
}

int ease_in(int progress) {
    return progress * progress / UNIT;
}

int ease_out(int progress) {
    return UNIT - ease_in(UNIT - progress);
}

int swell(int progress) {
    return 4 * progress * (UNIT - progress) / UNIT;
}
