#include "app/practice/editor.h"

#include <string.h>

// The puzzle's lines down to "board:", but for the field `skipped`. Returns the rows after them.
static Span write_fields(const Text *whole, const char *skipped, Text *out) {
    Span rest = span_of(text_string(whole));
    for (Span line = span_take_until(&rest, '\n'); line.length > 0;
         line = span_take_until(&rest, '\n')) {
        Span value = line;
        Span key = span_take_until(&value, ':');
        // What is left of a bag follows from the queue that it dealt.
        bool is_stale = span_equals(key, "bag") && strcmp(skipped, "queue") == 0;
        if (!span_equals(key, skipped) && !is_stale) {
            text_printf(out, "%.*s\n", (int)line.length, line.start);
        }
        if (span_equals(key, "board")) {
            break;
        }
    }
    return rest;
}

// Frees both texts.
static bool read_back(Puzzle *puzzle, Text *whole, Text *edited, Error *error) {
    bool ok = puzzle_read(text_string(edited), edited->length, puzzle, error);
    if (!ok) {
        // The line would be one of a text that the player has never seen.
        error->line = 0;
    }
    text_free(whole);
    text_free(edited);
    return ok;
}

static int highest_row(const Scene *scene) {
    int highest = scene->rows - 1;
    for (int i = 0; i < scene->count; i++) {
        highest = max_int(highest, scene->sprites[i].y / UNIT);
    }
    return highest;
}

// With no target, the brush covers the whole board.
static bool paint(Puzzle *puzzle, const EditorCell *target, const char *brush, Error *error) {
    const Game *game = puzzle->game;
    Scene scene;
    game->painter->draw_position(&puzzle->position, &scene);
    Text whole = {0};
    Text edited = {0};
    puzzle_write(puzzle, &whole);
    write_fields(&whole, "", &edited);
    int top = target != NULL ? max_int(highest_row(&scene), target->y) : highest_row(&scene);
    for (int z = 0; z < scene.layers; z++) {
        for (int y = top; y >= 0; y--) {
            for (int x = 0; x < scene.columns; x++) {
                const Sprite *cell = scene_find_cell(&scene, x, y, z);
                Name name = cell != NULL ? game->notation->name_cell(cell) : (Name){"."};
                bool painted =
                    target == NULL || (x == target->x && y == target->y && z == target->z);
                text_printf(&edited, "%s ", painted ? brush : name.text);
            }
            text_add_char(&edited, '\n');
        }
    }
    return read_back(puzzle, &whole, &edited, error);
}

bool editor_paint(Puzzle *puzzle, EditorCell target, const char *brush, Error *error) {
    return paint(puzzle, &target, brush, error);
}

// So many steps of `steps` along the way, to the nearest cell.
static int between(int from, int to, int step, int steps) {
    return (2 * (from * (steps - step) + to * step) + steps) / (2 * steps);
}

bool editor_paint_line(Puzzle *puzzle, EditorCell from, EditorCell to, const char *brush,
                       Error *error) {
    int steps = max_int(max_int(abs(to.x - from.x), abs(to.y - from.y)), 1);
    Puzzle painted = *puzzle;
    for (int step = 1; step <= steps; step++) {
        EditorCell cell = {between(from.x, to.x, step, steps), between(from.y, to.y, step, steps),
                           to.z};
        if (!editor_paint(&painted, cell, brush, error)) {
            return false;
        }
    }
    *puzzle = painted;
    return true;
}

void editor_clear_board(Puzzle *puzzle) {
    Error error;
    paint(puzzle, NULL, ".", &error);
}

bool editor_set_field(Puzzle *puzzle, const char *key, const char *value, Error *error) {
    Text whole = {0};
    Text edited = {0};
    puzzle_write(puzzle, &whole);
    if (span_trim(span_of(value)).length > 0) {
        text_printf(&edited, "%s: %s\n", key, value);
    }
    Span rows = write_fields(&whole, key, &edited);
    text_add_bytes(&edited, rows.start, rows.length);
    return read_back(puzzle, &whole, &edited, error);
}

bool editor_set_size(Puzzle *puzzle, const char *size, Error *error) {
    const Game *game = puzzle->game;
    const char *mode = game->variants[puzzle->position.variant].mode;
    int variant = 0;
    if (!game_find_variant(game, span_of(mode), span_of(size), &variant, error) &&
        !game_find_variant(game, span_of(""), span_of(size), &variant, error)) {
        return false;
    }
    if (variant != puzzle->position.variant) {
        puzzle->position = game_start(game, variant, 1);
    }
    return true;
}

bool editor_brush_sprite(const Game *game, const char *brush, Sprite *sprite) {
    Puzzle puzzle = {.game = game, .position = game_start(game, 0, 1)};
    Error error;
    Scene scene;
    editor_paint(&puzzle, (EditorCell){0, 0, 0}, brush, &error);
    game->painter->draw_position(&puzzle.position, &scene);
    const Sprite *painted = scene_find_cell(&scene, 0, 0, 0);
    if (painted != NULL) {
        *sprite = *painted;
    }
    return painted != NULL;
}
