// The practice arena at a table. Replies that can fail hold "error" if they did.
#include "analysis/compare.h"
#include "app/arena_json.h"
#include "app/editor.h"
#include "base/json.h"
#include "formats/links.h"
#include "hosts/wasm/page/table.h"

#include <string.h>

static const char *reply_with(Table *table, bool ok, const Error *error) {
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    if (ok) {
        json_string(reply, "game", table->session.setup.game->name);
        json_number(reply, "variant", table->session.setup.start.variant);
    } else {
        error_write_json(error, reply);
    }
    json_close_object(reply);
    return text_string(reply);
}

// For a new table. `text` is position text, with any goal, or a pasted link.
const char *EXPORT(arena_sit_down)(Table *table, const char *text, const char *seed_text,
                                   double now) {
    Puzzle puzzle;
    Error error;
    uint64_t seed = 0;
    bool ok = table_read_seed(seed_text, &seed, &error) &&
              table_read_puzzle(text, &puzzle, &error) &&
              (arena_open(&table->arena, &table->session, &puzzle, seed, (Millis)now) ||
               refuse(&error, 0, "out of memory"));
    return reply_with(table, ok, &error);
}

const char *EXPORT(arena_summary)(Table *table) {
    arena_write_summary(&table->arena, begin_reply(table));
    return text_string(&table->reply);
}

const char *EXPORT(arena_compare)(Table *table) {
    const Play *play = &table->session.run.play;
    Comparison comparison;
    compare_begin(&comparison, play->game, &play->position);
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    compare_write_json(&comparison, reply);
    json_close_object(reply);
    return text_string(reply);
}

static bool read_move(const Table *table, const char *name, Move *move) {
    return table->session.setup.game->notation->read_move(span_of(name), move);
}

// An empty name previews nothing.
void EXPORT(arena_preview)(Table *table, const char *name) {
    View *view = &table->session.view;
    view->shows_move = read_move(table, name, &view->move);
}

bool EXPORT(arena_choose)(Table *table, const char *name, double now) {
    Move move = 0;
    return read_move(table, name, &move) && arena_play(&table->arena, move, (Millis)now);
}

void EXPORT(arena_command)(Table *table, const char *command, double now) {
    static const struct {
        const char *name;
        void (*run)(Arena *arena, Millis now);
    } COMMANDS[] = {
        {"undo", arena_undo},
        {"redo", arena_redo},
        {"reset", arena_reset},
        {"step", arena_step_on},
    };
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i].name, command) == 0) {
            COMMANDS[i].run(&table->arena, (Millis)now);
        }
    }
}

void EXPORT(arena_options)(Table *table, bool dealing, bool gravity, bool stepwise, bool editing,
                           double now) {
    ArenaOptions options = {dealing, gravity, stepwise, editing};
    arena_set_options(&table->arena, options, (Millis)now);
}

// An edit that changes nothing is not worth a step.
static const char *finish_edit(Table *table, bool ok, const Puzzle *edited, const Error *error) {
    Puzzle current = arena_puzzle(&table->arena);
    Text before = {0};
    Text after = {0};
    puzzle_write(&current, &before);
    puzzle_write(edited, &after);
    if (strcmp(text_string(&before), text_string(&after)) != 0) {
        arena_replace(&table->arena, edited, table->arena.now);
    }
    text_free(&before);
    text_free(&after);
    return reply_with(table, ok, error);
}

const char *EXPORT(arena_paint)(Table *table, const char *brush, int x, int y, int z) {
    Puzzle puzzle = arena_puzzle(&table->arena);
    Error error;
    bool ok = editor_paint(&puzzle, (Spot){x, y, z}, brush, &error);
    return finish_edit(table, ok, &puzzle, &error);
}

void EXPORT(arena_clear_board)(Table *table) {
    Puzzle puzzle = arena_puzzle(&table->arena);
    editor_clear_board(&puzzle);
    finish_edit(table, true, &puzzle, NULL);
}

const char *EXPORT(arena_set_field)(Table *table, const char *key, const char *value) {
    Puzzle puzzle = arena_puzzle(&table->arena);
    Error error;
    bool ok = editor_set_field(&puzzle, key, value, &error);
    return finish_edit(table, ok, &puzzle, &error);
}

// For any table: the position that practice would start from.
const char *EXPORT(table_practice_text)(Table *table) {
    const Play *play = &table->session.run.play;
    Position position = arena_position_of(play);
    position_write(play->game, &position, begin_reply(table));
    return text_string(&table->reply);
}

const char *EXPORT(arena_link)(Table *table) {
    Puzzle puzzle = arena_puzzle(&table->arena);
    Text link = {0};
    Error error;
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    if (link_write(puzzle.game, &puzzle.position, &link, &error)) {
        json_string(reply, "link", text_string(&link));
    } else {
        error_write_json(&error, reply);
    }
    json_close_object(reply);
    text_free(&link);
    return text_string(reply);
}

const char *EXPORT(arena_text)(Table *table) {
    Puzzle puzzle = arena_puzzle(&table->arena);
    puzzle_write(&puzzle, begin_reply(table));
    return text_string(&table->reply);
}
