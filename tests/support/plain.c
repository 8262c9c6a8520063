#include "support/plain.h"

#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"
#include "games/stones/game.h"
#include "support/testing.h"

#include <string.h>

enum {
    // A pair can land two rows above the hidden one.
    STONES_ROOM = 15,
};

bool is_board_cell(const Sprite *sprite) {
    bool solid = sprite->kind == SPRITE_STONE || sprite->kind == SPRITE_GRAIN ||
                 sprite->kind == SPRITE_TILE || sprite->kind == SPRITE_GLITCH;
    return solid && sprite->layer == LAYER_BOARD;
}

static int64_t content_of(const Game *game, const Sprite *sprite) {
    if (sprite->kind == SPRITE_TILE) {
        return (int64_t)1 << sprite->value;
    }
    if (sprite->kind == SPRITE_GLITCH) {
        return LASTING_GLITCH - sprite->value;
    }
    return game->notation->name_cell(sprite).text[0];
}

void plain_read_scene(Plain *plain, const Game *game, const Scene *scene, int left_out) {
    memset(plain->cells, 0, sizeof plain->cells);
    for (const Sprite *sprite = scene->sprites; sprite < scene->sprites + scene->count; sprite++) {
        if (!is_board_cell(sprite) || (sprite->flags & left_out) != 0) {
            continue;
        }
        assert_true(sprite->x % UNIT == 0 && sprite->y % UNIT == 0 && sprite->z % UNIT == 0);
        assert_true(plain_contains(plain, sprite->x / UNIT, sprite->y / UNIT));
        int index = plain_index(plain, sprite->x / UNIT, sprite->y / UNIT, sprite->z / UNIT);
        assert_int_equal(plain->cells[index], 0);
        plain->cells[index] = content_of(game, sprite);
    }
}

static void read_queue(Plain *plain, const Game *game, const Queue *queue) {
    for (int i = 0; i < queue->length; i++) {
        Name name = game->notation->name_piece(queue_at(queue, i));
        strncat(plain->queue, name.text, PLAIN_QUEUE - strlen(plain->queue));
    }
}

static void read_blocks_state(Plain *plain, const Position *position) {
    const BlocksState *state = blocks_state(position);
    plain->height = BLOCKS_ROWS;
    plain->held = BLOCKS.notation->name_held(position).text[0];
    plain->level = state->level;
    plain->lines = state->lines;
    plain->clears_in_a_row = state->combo_length;
    plain->last_clear_was_difficult = state->difficult;
}

Plain plain_of(const Game *game, const Position *position) {
    static Scene scene;
    game->painter->draw_position(position, &scene);
    Plain plain = {
        .mode = game->variants[position->variant].mode,
        .width = scene.columns,
        .height = game == &STONES ? STONES_ROOM : scene.rows,
        .depth = scene.layers,
        .score = position->score,
        .over = position->over,
        .won = position->won,
        .garbage = position->garbage,
    };
    if (game == &BLOCKS) {
        read_blocks_state(&plain, position);
    }
    read_queue(&plain, game, &position->queue);
    plain_read_scene(&plain, game, &scene, 0);
    return plain;
}

const char *plain_difference(const Plain *a, const Plain *b) {
    const struct {
        const char *name;
        bool same;
    } parts[] = {
        {"cells", memcmp(a->cells, b->cells, sizeof a->cells) == 0},
        {"queue", strcmp(a->queue, b->queue) == 0},
        {"score", a->score == b->score},
        {"over", a->over == b->over},
        {"won", a->won == b->won},
        {"held", a->held == b->held},
        {"level", a->level == b->level},
        {"lines", a->lines == b->lines},
        {"clears in a row", a->clears_in_a_row == b->clears_in_a_row},
        {"back to back", a->last_clear_was_difficult == b->last_clear_was_difficult},
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (!parts[i].same) {
            return parts[i].name;
        }
    }
    return NULL;
}
