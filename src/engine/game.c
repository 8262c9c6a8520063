#include "engine/game.h"

int game_start_level(const Game *game, int variant, int level) {
    ASSERT(is_index(variant, game->variant_count));
    return clamp_int(level, 1, max_int(game->variants[variant].start_levels, 1));
}

Position game_start(const Game *game, int variant, int level) {
    Position position = {.variant = variant};
    game->rules->start(&position, game_start_level(game, variant, level));
    ASSERT(position_is_in_range(game, &position));
    return position;
}

bool game_allows(const Game *game, const Position *position, Move move) {
    MoveList list;
    game->rules->list_moves(position, MOVES_ALL, &list);
    return move_list_has(&list, move);
}

bool game_has_button(const Game *game, Button button) {
    return (unsigned)button < BUTTON_COUNT &&
           ((game->buttons | game->optional_buttons) >> button & 1U) != 0;
}

bool game_always_has_button(const Game *game, Button button) {
    return (game->buttons >> button & 1U) != 0;
}

bool game_has_setting(const Game *game, HandlingSetting setting) {
    return game->motion != NULL && game_always_has_button(game, HANDLING_RANGES[setting].needs);
}

static bool matches(Span wanted, const char *name) {
    return wanted.length == 0 || (name != NULL && span_equals(wanted, name));
}

static void add_choice(Text *choices, const char *name) {
    bool is_new = name != NULL;
    for (Span rest = span_of(text_string(choices)); is_new && rest.length > 0;) {
        is_new = !span_equals(span_take_word(&rest), name);
    }
    if (is_new) {
        text_printf(choices, "%s%s", choices->length > 0 ? ", " : "", name);
    }
}

static void explain_missing_variant(const Game *game, Span mode, Span size, Error *error) {
    Text modes = {0};
    Text sizes = {0};
    for (int i = 0; i < game->variant_count; i++) {
        add_choice(&sizes, game->variants[i].size);
        if (matches(size, game->variants[i].size)) {
            add_choice(&modes, game->variants[i].mode);
        }
    }
    if (modes.length > 0) {
        error_set(error, 0, "there is no mode %s here; the modes are %s", span_quote(mode).text,
                  text_string(&modes));
    } else if (sizes.length > 0) {
        error_set(error, 0, "%s has no size %s; it has %s", game->name, span_quote(size).text,
                  text_string(&sizes));
    } else {
        error_set(error, 0, "%s comes in one size only; leave the size out", game->name);
    }
    text_free(&modes);
    text_free(&sizes);
}

bool game_find_variant(const Game *game, Span mode, Span size, int *variant, Error *error) {
    for (int i = 0; i < game->variant_count; i++) {
        if (matches(mode, game->variants[i].mode) && matches(size, game->variants[i].size)) {
            *variant = i;
            return true;
        }
    }
    explain_missing_variant(game, mode, size, error);
    return false;
}

bool position_is_in_range(const Game *game, const Position *position) {
    int most_pieces = game_has_queue(game) ? QUEUE_CAPACITY : 0;
    return is_index(position->variant, game->variant_count) && position->score >= 0 &&
           position->moves >= 0 && is_index(position->garbage, MOST_GARBAGE + 1) &&
           is_index(position->garbage_later, position->garbage + 1) &&
           position->queue.length <= most_pieces;
}

Position position_as_seen(const Game *game, const Position *position) {
    Position seen = *position;
    seen.queue = (Queue){0};
    int count = min_int(position->queue.length, game->rules->pieces_seen(position));
    for (int i = 0; i < count; i++) {
        queue_push(&seen.queue, queue_at(&position->queue, i));
    }
    return seen;
}
