#include "hosts/wasm/page/table.h"

#include "app/session_json.h"
#include "base/json.h"
#include "base/unicode.h"
#include "formats/links.h"
#include "formats/position_text.h"
#include "games/list.h"
#include "sim/records.h"

#include <string.h>

Table *EXPORT(table_new)(void) {
    return calloc(1, sizeof(Table));
}

void EXPORT(table_free)(Table *table) {
    arena_close(&table->arena);
    session_close(&table->session);
    free(table->viewer);
    text_free(&table->reply);
    free(table);
}

// What a page's address asks for. Each part may be empty but the game and the seed.
typedef struct {
    const char *game;
    const char *mode;
    const char *size;
    const char *seed;
    const char *position;
    int level;
} Request;

bool table_read_seed(const char *text, uint64_t *seed, Error *error) {
    return span_to_number(span_of(text), seed) ||
           refuse(error, 0, "the seed %s is not a whole number below 2^64",
                  span_quote(span_of(text)).text);
}

bool table_read_puzzle(const char *text, Puzzle *puzzle, Error *error) {
    size_t length = strlen(text);
    if (!link_is_recognised(text, length)) {
        return puzzle_read(text, length, puzzle, error);
    }
    puzzle->goal = (Goal){0};
    return link_read(text, length, &puzzle->game, &puzzle->position, error);
}

static bool read_start(const Request *request, const Game *game, uint64_t seed, Setup *setup,
                       Error *error) {
    Puzzle start;
    if (!table_read_puzzle(request->position, &start, error)) {
        return false;
    }
    if (start.game != game) {
        return refuse(error, 0, "this position is for %s, not %s", start.game->name, game->name);
    }
    *setup = setup_from_position(game, &start.position, seed);
    return true;
}

static bool read_request(const Request *request, Setup *setup, Error *error) {
    const Game *game = NULL;
    uint64_t seed = 0;
    if (!games_find(span_of(request->game), &game, error) ||
        !table_read_seed(request->seed, &seed, error)) {
        return false;
    }
    if (request->position[0] != '\0') {
        return read_start(request, game, seed, setup, error);
    }
    Text size = {0};
    unicode_fold(&size, request->size, strlen(request->size));
    int variant = 0;
    bool found = game_find_variant(game, span_of(request->mode), span_of(text_string(&size)),
                                   &variant, error);
    text_free(&size);
    *setup = setup_new(game, variant, request->level, seed);
    return found;
}

// Replies with the variant's index, or with an error. After an error the table is as it was.
const char *EXPORT(table_open)(Table *table, const char *game, const char *mode, const char *size,
                               const char *seed, const char *position, int level, double now) {
    Request request = {game, mode, size, seed, position, level};
    Setup setup;
    Error error;
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    if (read_request(&request, &setup, &error)) {
        session_close(&table->session);
        session_open(&table->session, &setup, (Millis)now);
        json_string(reply, "game", setup.game->name);
        json_number(reply, "variant", setup.start.variant);
    } else {
        error_write_json(&error, reply);
    }
    json_close_object(reply);
    return text_string(reply);
}

void EXPORT(table_start)(Table *table, double now) {
    session_start(&table->session, (Millis)now);
}

void EXPORT(table_advance)(Table *table, double now) {
    if (table->session.watched) {
        viewer_advance(table->viewer, (Millis)now);
    } else if (table->arena.session != NULL) {
        arena_advance(&table->arena, (Millis)now);
    } else {
        session_advance(&table->session, (Millis)now);
    }
}

void EXPORT(table_pause)(Table *table, double now) {
    table_advance(table, now);
    session_pause(&table->session, (Millis)now);
}

void EXPORT(table_resume)(Table *table, double now) {
    session_resume(&table->session, (Millis)now);
}

void EXPORT(table_press)(Table *table, Button button, double now) {
    if (table->arena.session != NULL) {
        arena_press(&table->arena, button, (Millis)now);
    } else {
        session_press(&table->session, button, (Millis)now);
    }
}

void EXPORT(table_release)(Table *table, Button button, double now) {
    table_advance(table, now);
    session_release(&table->session, button, (Millis)now);
}

void EXPORT(table_undo)(Table *table) {
    session_undo(&table->session);
}

void EXPORT(table_set_handling)(Table *table, int setting, int value) {
    session_set_handling(&table->session, setting, value);
}

void EXPORT(table_set_view)(Table *table, bool calm, int turns, bool xray, int slice_axis,
                            int slice, int spread, int preview) {
    bool previews = game_has_button(table->session.setup.game, (Button)preview);
    table->session.view = (View){
        .calm = calm,
        .turns = turns,
        .xray = xray,
        .slice_axis = (Axis)clamp_int(slice_axis, AXIS_X, AXIS_Z),
        .slice = slice,
        .spread = clamp_int(spread, 0, UNIT),
        .preview = previews ? (Button)preview : BUTTON_NONE,
        .shows_move = table->session.view.shows_move,
        .move = table->session.view.move,
    };
}

const Scene *EXPORT(table_draw)(Table *table) {
    line_preview_draw(&table->line_preview, &table->session, &table->scene);
    return &table->scene;
}

// The oldest cue not yet taken, or null.
const Cue *EXPORT(table_take_cue)(Table *table) {
    return effects_take_cue(&table->session.run.play.effects);
}

const char *EXPORT(table_state)(Table *table) {
    summary_write_state(&table->session, begin_reply(table));
    return text_string(&table->reply);
}

const char *EXPORT(table_status)(Table *table) {
    summary_write_status(&table->session, begin_reply(table));
    return text_string(&table->reply);
}

double EXPORT(table_clock)(const Table *table) {
    return (double)summary_clock(&table->session);
}

double EXPORT(table_time)(const Table *table) {
    return (double)run_time(&table->session.run);
}

double EXPORT(table_record)(const Table *table, double best) {
    return (double)record_after(&table->session, (int64_t)best);
}
