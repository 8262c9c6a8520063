// Making, copying and sketching games.
#include "hosts/library/handle.h"

#include "engine/position_fields.h"
#include "formats/links.h"
#include "formats/position_text.h"
#include "games/list.h"
#include "hosts/library/results.h"

#include <string.h>

static int hidden_pieces(const tsubu_game *handle) {
    int previewed = handle->game->rules->pieces_seen(&handle->position);
    return clamp_int(handle->position.queue.length - previewed, 0, handle->dealt);
}

Position handle_seen(const tsubu_game *handle) {
    Position seen = handle->position;
    queue_keep_first(&seen.queue, seen.queue.length - hidden_pieces(handle));
    return seen;
}

void handle_deal(tsubu_game *handle) {
    const Queue *queue = &handle->position.queue;
    int before = queue->length;
    const Game *game = handle->game;
    if (handle->owes_deal && game->variants[handle->position.variant].is_versus &&
        !handle->position.over) {
        game->versus->land(&handle->position, &handle->dealer, NULL);
    }
    game->rules->deal(&handle->position, &handle->dealer, NULL);
    handle->dealt = min_int(handle->dealt, before) + queue->length - before;
    handle->owes_deal = false;
    handle->listed = false;
}

bool handle_can_answer(tsubu_game **game, const char *why, size_t why_size) {
    if (game != NULL) {
        *game = NULL;
    }
    return game != NULL && (why != NULL || why_size == 0);
}

static int32_t start(tsubu_game **game, const Setup *setup) {
    tsubu_game *handle = calloc(1, sizeof *handle);
    if (handle == NULL) {
        return TSUBU_ERROR_MEMORY;
    }
    handle->game = setup->game;
    handle->position = setup->start;
    handle->chance = CHANCE_REAL;
    handle->dealer = dealer_new(setup->seed);
    handle->setup = *setup;
    handle->setup.by_bot = true;
    handle_deal(handle);
    *game = handle;
    return TSUBU_OK;
}

static Span optional(const char *name) {
    return span_of(name != NULL ? name : "");
}

int32_t tsubu_new(tsubu_game **game, const char *name, const char *mode, const char *board_size,
                  uint64_t seed, char *why, size_t why_size) {
    if (!handle_can_answer(game, why, why_size) || name == NULL) {
        return give_cause(TSUBU_ERROR_NULL, why, why_size);
    }
    const Game *found = NULL;
    int variant = 0;
    Error error;
    if (!games_find(span_of(name), &found, &error) ||
        !game_find_variant(found, optional(mode), optional(board_size), &variant, &error)) {
        return give_refusal(TSUBU_ERROR_NAME, &error, why, why_size);
    }
    Setup setup = setup_new(found, variant, 1, seed);
    return give_cause(start(game, &setup), why, why_size);
}

int32_t tsubu_load(tsubu_game **game, const char *position, uint64_t seed, char *why,
                   size_t why_size) {
    if (!handle_can_answer(game, why, why_size) || position == NULL) {
        return give_cause(TSUBU_ERROR_NULL, why, why_size);
    }
    Puzzle read;
    Error error;
    if (!puzzle_read_pasted(position, strnlen(position, MAX_PASTE_BYTES + 1), &read, &error)) {
        return give_refusal(TSUBU_ERROR_TEXT, &error, why, why_size);
    }
    Setup setup = setup_from_position(read.game, &read.position, seed);
    return give_cause(start(game, &setup), why, why_size);
}

static void copy_legal_moves(tsubu_game *to, const tsubu_game *from) {
    to->listed = from->listed;
    if (from->listed) {
        to->legal.count = from->legal.count;
        memmove(to->legal.moves, from->legal.moves, (size_t)from->legal.count * sizeof(Move));
    }
}

int32_t tsubu_copy(tsubu_game **copy, const tsubu_game *game) {
    if (!handle_can_answer(copy, NULL, 0) || game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    tsubu_game *handle = malloc(sizeof *handle);
    if (handle == NULL) {
        return TSUBU_ERROR_MEMORY;
    }
    memcpy(handle, game, offsetof(tsubu_game, legal));
    copy_legal_moves(handle, game);
    handle->record = record_share(game->record);
    *copy = handle;
    return TSUBU_OK;
}

void tsubu_free(tsubu_game *game) {
    if (game != NULL) {
        record_release(game->record);
        free(game);
    }
}

int32_t tsubu_sketch(tsubu_game *sketch, const tsubu_game *game) {
    if (sketch == NULL || game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    int hidden = hidden_pieces(game);
    record_release(sketch->record);
    sketch->record = NULL;
    sketch->game = game->game;
    sketch->position = game->position;
    queue_keep_first(&sketch->position.queue, game->position.queue.length - hidden);
    sketch->chance = CHANCE_OFF;
    sketch->owes_deal = game->owes_deal;
    sketch->dealt = 0;
    copy_legal_moves(sketch, game);
    return TSUBU_OK;
}

int32_t handle_new_sketch(tsubu_game **sketch, const Game *game, const Position *position) {
    *sketch = calloc(1, sizeof **sketch);
    if (*sketch == NULL) {
        return TSUBU_ERROR_MEMORY;
    }
    (*sketch)->game = game;
    (*sketch)->position = position_as_seen(game, position);
    (*sketch)->chance = CHANCE_OFF;
    return TSUBU_OK;
}

int32_t tsubu_imagine(tsubu_game *sketch, uint64_t seed) {
    if (sketch == NULL) {
        return TSUBU_ERROR_NULL;
    }
    if (sketch->chance == CHANCE_REAL) {
        return TSUBU_ERROR_NOT_SKETCH;
    }
    sketch->chance = CHANCE_IMAGINED;
    sketch->dealer = dealer_new(seed);
    if (sketch->owes_deal) {
        handle_deal(sketch);
    }
    return TSUBU_OK;
}
