#include "app/profile/game_request.h"

#include "base/json.h"
#include "base/unicode.h"
#include "games/list.h"

#include <string.h>

GameRequest game_request_mode(const Game *game, int variant) {
    return (GameRequest){setup_new(game, variant, 1, 0), .day = NO_DAY};
}

GameRequest game_request_daily(const Game *game, Day day) {
    return (GameRequest){setup_new(game, daily_variant(game), 1, daily_seed(game, day)),
                         .has_seed = true, .day = day};
}

bool game_request_check(const GameRequest *request, Day today, Error *error) {
    if (request->setup.game->variants[request->setup.start.variant].is_versus) {
        return refuse(error, 0, "versus needs a rival; choose Versus on the home screen");
    }
    return request->day <= today ||
           refuse(error, 0, "the challenge of %s opens at midnight UTC on that day",
                  day_name(request->day).text);
}

void setup_allow_half_turns(Setup *setup) {
    setup->start.half_turns |=
        !setup->from_position && game_has_button(setup->game, BUTTON_HALF_TURN);
}

bool game_request_has_levels(const GameRequest *request) {
    return !request->setup.from_position && request->day == NO_DAY && !request->is_known_deal;
}

void game_request_set_level(GameRequest *request, int level) {
    Setup *setup = &request->setup;
    if (game_request_has_levels(request)) {
        *setup = setup_new(setup->game, setup->start.variant, level, setup->seed);
    }
}

bool seed_read(const char *text, uint64_t *seed, Error *error) {
    return span_to_number(span_of(text), seed) ||
           refuse(error, 0, "the seed %s is not a whole number below 2^64",
                  span_quote(span_of(text)).text);
}

static bool read_start(const RequestText *text, const Game *game, uint64_t seed, Setup *setup,
                       Error *error) {
    Puzzle start;
    PuzzleReader *read = text->read_position != NULL ? text->read_position : puzzle_read;
    if (!read(text->position, strlen(text->position), &start, error)) {
        return false;
    }
    if (start.game != game) {
        return refuse(error, 0, "this position is for %s, not %s", start.game->name, game->name);
    }
    *setup = setup_from_position(game, &start.position, seed);
    return true;
}

static bool read_mode(const RequestText *text, const Game *game, uint64_t seed, Setup *setup,
                      Error *error) {
    Text size = {0};
    unicode_fold(&size, text->size, strlen(text->size));
    int variant = 0;
    bool found =
        game_find_variant(game, span_of(text->mode), span_of(text_string(&size)), &variant, error);
    text_free(&size);
    *setup = setup_new(game, variant, 1, seed);
    return found;
}

bool game_request_read(const RequestText *text, GameRequest *request, Error *error) {
    const Game *game = NULL;
    if (!games_find(span_of(text->game), &game, error)) {
        return false;
    }
    Day day = day_read(span_of(text->daily));
    if (day != NO_DAY) {
        *request = game_request_daily(game, day);
        return true;
    }
    uint64_t seed = 0;
    *request = (GameRequest){.has_seed = text->seed[0] != '\0', .day = NO_DAY};
    if (request->has_seed && !seed_read(text->seed, &seed, error)) {
        return false;
    }
    return text->position[0] != '\0' ? read_start(text, game, seed, &request->setup, error)
                                     : read_mode(text, game, seed, &request->setup, error);
}

// Adds nothing for a mode's own start.
static void write_position(const Setup *setup, Text *out) {
    if (setup->from_position) {
        position_write(setup->game, &setup->start, out);
    }
}

void game_request_write_json(const GameRequest *request, Text *out) {
    const Setup *setup = &request->setup;
    const Variant *variant = &setup->game->variants[setup->start.variant];
    json_put_string(out, "game", setup->game->name);
    json_put_string(out, "mode", variant->mode);
    if (variant->size != NULL) {
        json_put_string(out, "size", variant->size);
    }
    if (request->has_seed) {
        json_put_digits(out, "seed", setup->seed);
    }
    if (request->day != NO_DAY) {
        json_put_string(out, "daily", day_name(request->day).text);
    }
    Text position = {0};
    write_position(setup, &position);
    if (position.length > 0) {
        json_put_string(out, "position", text_string(&position));
    }
    out->failed |= position.failed;
    text_free(&position);
}

bool game_request_same_start(const GameRequest *a, const GameRequest *b) {
    if (a->setup.game != b->setup.game || a->setup.start.variant != b->setup.start.variant ||
        a->day != b->day) {
        return false;
    }
    Text first = {0};
    Text second = {0};
    write_position(&a->setup, &first);
    write_position(&b->setup, &second);
    bool is_same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return is_same;
}
