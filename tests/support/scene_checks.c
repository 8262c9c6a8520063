#include "support/scene_checks.h"

#include "games/blocks/rules/board.h"
#include "support/plain.h"
#include "support/testing.h"

enum {
    // A pair may stand two rows above the hidden one before its top half vanishes.
    ROWS_ABOVE_STONES = 2,
};

static void assert_within(const char *name, int value, int low, int high) {
    if (value < low || value > high) {
        fail_msg("%s is %d, outside %d to %d", name, value, low, high);
    }
}

static int highest_row(const Scene *scene, const Sprite *sprite) {
    if (sprite->kind == SPRITE_GRAIN) {
        return BLOCKS_ROWS - 1;
    }
    return scene->rows - 1 + (sprite->kind == SPRITE_STONE ? ROWS_ABOVE_STONES : 0);
}

static void assert_sprite_in_bounds(const Scene *scene, const Sprite *sprite) {
    assert_within("kind", sprite->kind, 0, SPRITE_KIND_COUNT - 1);
    assert_within("layer", sprite->layer, LAYER_BOARD, LAYER_SOLID);
    assert_within("opacity", sprite->opacity, 0, UNIT);
    assert_within("glow", sprite->glow, 0, UNIT);
    assert_within("width", sprite->width, 0, scene->columns * UNIT);
    assert_within("height", sprite->height, 0, BLOCKS_ROWS * UNIT);
    if (is_board_cell(sprite)) {
        // A squashed stone's middle sinks, while its foot stays on the floor.
        int sunk = max_int(UNIT - sprite->height, 0) / 2;
        assert_within("x", sprite->x, 0, (scene->columns - 1) * UNIT);
        assert_within("y", sprite->y, -sunk, highest_row(scene, sprite) * UNIT);
        assert_within("z", sprite->z, 0, (scene->layers - 1) * UNIT);
    }
}

void assert_scene_in_bounds(const Scene *scene) {
    // A full list would mean that sprites were lost.
    assert_within("count", scene->count, 0, MAX_SPRITES - 1);
    assert_within("danger", scene->danger, 0, UNIT);
    for (int i = 0; i < scene->count; i++) {
        assert_sprite_in_bounds(scene, &scene->sprites[i]);
    }
}

static void assert_clear_of_stack(const Scene *scene, const Sprite *part) {
    for (const Sprite *other = scene->sprites; other < scene->sprites + scene->count; other++) {
        bool overlaps = abs(other->x - part->x) < UNIT && abs(other->y - part->y) < UNIT;
        // A stone that is still landing is not yet where the rules have it.
        bool at_rest = other->y % UNIT == 0 && other->height == UNIT;
        if (overlaps && at_rest && is_board_cell(other) &&
            (other->flags & (IS_FALLING | IS_GHOST)) == 0) {
            fail_msg("the piece at %d, %d overlaps %d, %d", part->x, part->y, other->x, other->y);
        }
    }
}

void assert_piece_is_clear(const Scene *scene) {
    for (const Sprite *part = scene->sprites; part < scene->sprites + scene->count; part++) {
        if ((part->flags & IS_FALLING) != 0 && is_board_cell(part)) {
            assert_clear_of_stack(scene, part);
        }
    }
}
