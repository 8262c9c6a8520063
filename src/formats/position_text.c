#include "formats/position_text.h"

#include "base/json.h"
#include "engine/position_fields.h"
#include "formats/document_unwrap.h"
#include "games/list.h"

#include <string.h>

const ProseField PROSE_FIELDS[PROSE_FIELD_COUNT] = {
    {"title", "title"},       {"text", "text"},       {"hint", "hint"},
    {"title-ja", "title_ja"}, {"text-ja", "text_ja"}, {"hint-ja", "hint_ja"},
};

static bool set_error_line(Line line, Error *error) {
    error->line = line.number;
    return false;
}

static bool read_game(PositionFields *fields, const Game **game, Error *error) {
    Line name = fields_take(fields, "game");
    if (name.number == 0) {
        return refuse(error, 1, "the position has no \"game:\" line");
    }
    return games_find(name.text, game, error) || set_error_line(name, error);
}

static bool read_variant(PositionFields *fields, const Game *game, int *variant, Error *error) {
    Line mode = fields_take(fields, "mode");
    Line size = fields_take(fields, "size");
    // The size is tried alone first, so that the error points at the line that is wrong.
    if (!game_find_variant(game, span_of(""), size.text, variant, error)) {
        return set_error_line(size, error);
    }
    return game_find_variant(game, mode.text, size.text, variant, error) ||
           set_error_line(mode, error);
}

static bool read_turns(PositionFields *fields, const Game *game, Position *position, Error *error) {
    if (!game_has_button(game, BUTTON_HALF_TURN)) {
        return true;
    }
    Line turns = fields_take(fields, "turns");
    position->half_turns = span_equals(turns.text, "half");
    return turns.number == 0 || position->half_turns || span_equals(turns.text, "quarter") ||
           refuse(error, turns.number, "the turns are \"half\" or \"quarter\", not %s",
                  span_quote(turns.text).text);
}

static bool read_owed(PositionFields *fields, const Game *game, Position *position, Error *error) {
    return !game->variants[position->variant].is_versus ||
           (fields_take_number(fields, "garbage", MOST_GARBAGE, &position->garbage, error) &&
            fields_take_number(fields, "garbage-later", position->garbage, &position->garbage_later,
                               error));
}

static bool read_fields(PositionFields *fields, Puzzle *puzzle, Error *error) {
    int variant = 0;
    if (!read_game(fields, &puzzle->game, error) ||
        !read_variant(fields, puzzle->game, &variant, error)) {
        return false;
    }
    for (int i = 0; i < PROSE_FIELD_COUNT; i++) {
        fields_take(fields, PROSE_FIELDS[i].key);
    }
    const Game *game = puzzle->game;
    puzzle->position = game_start(game, variant, 1);
    return goal_read(game, fields, &puzzle->goal, error) &&
           read_turns(fields, game, &puzzle->position, error) &&
           game->notation->read(fields, &puzzle->position, error) &&
           read_owed(fields, game, &puzzle->position, error) &&
           fields_check_all_taken(fields, game->name, error);
}

// A replay's header reads as a greeting and some fields, so the fault would be found far below it.
static void blame_document(Span text, Error *error) {
    for (int line = 1; text.length > 0; line++) {
        Span words = span_take_until(&text, '\n');
        uint64_t version = 0;
        if (document_read_title(&words, &version) != DOCUMENT_UNKNOWN) {
            error_set(error, line, "this is a replay, a save or an export, not a position");
            return;
        }
    }
}

bool puzzle_read(const char *bytes, size_t count, Puzzle *puzzle, Error *error) {
    PositionFields fields;
    Puzzle found;
    bool ok = fields_read(&fields, bytes, count, error) && read_fields(&fields, &found, error);
    fields_free(&fields);
    if (ok) {
        *puzzle = found;
    } else {
        blame_document((Span){bytes, count}, error);
    }
    return ok;
}

bool position_read(const char *bytes, size_t count, const Game **game, Position *position,
                   Error *error) {
    Puzzle puzzle;
    if (!puzzle_read(bytes, count, &puzzle, error)) {
        return false;
    }
    *game = puzzle.game;
    *position = puzzle.position;
    return true;
}

void position_write_pieces(const Game *game, const Position *position, Text *out) {
    if (position->queue.length > 0) {
        text_add(out, "queue:");
        for (int i = 0; i < position->queue.length; i++) {
            text_printf(out, " %s", game->notation->name_piece(queue_at(&position->queue, i)).text);
        }
        text_add_char(out, '\n');
    }
    Name held = game->notation->name_held != NULL ? game->notation->name_held(position) : (Name){0};
    if (held.text[0] != '\0') {
        text_printf(out, "hold: %s\n", held.text);
    }
}

void puzzle_write(const Puzzle *puzzle, Text *out) {
    ASSERT(position_is_in_range(puzzle->game, &puzzle->position));
    const Game *game = puzzle->game;
    const Position *position = &puzzle->position;
    const Variant *variant = &game->variants[position->variant];
    text_printf(out, "game: %s\n", game->name);
    if (variant->size != NULL) {
        text_printf(out, "size: %s\n", variant->size);
    }
    text_printf(out, "mode: %s\n", variant->mode);
    text_add(out, position->half_turns ? "turns: half\n" : "");
    position_write_pieces(game, position, out);
    if (variant->has_garbage) {
        text_printf(out, "garbage: %d\n", position->garbage);
    }
    if (position->garbage_later > 0) {
        text_printf(out, "garbage-later: %d\n", position->garbage_later);
    }
    if (game->notation->write_fields != NULL) {
        game->notation->write_fields(position, out);
    }
    goal_write(puzzle->game, &puzzle->goal, out);
    game->notation->write(position, out);
}

bool puzzles_are_same(const Puzzle *a, const Puzzle *b) {
    Text first = {0};
    Text second = {0};
    puzzle_write(a, &first);
    puzzle_write(b, &second);
    bool is_same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return is_same;
}

void position_write(const Game *game, const Position *position, Text *out) {
    puzzle_write(&(Puzzle){.game = game, .position = *position}, out);
}

void position_write_json(const Game *game, const Position *position, Text *out) {
    ASSERT(position_is_in_range(game, position));
    const Variant *variant = &game->variants[position->variant];
    json_put_string(out, "game", game->name);
    json_put_string(out, "mode", variant->mode);
    if (variant->size != NULL) {
        json_put_string(out, "size", variant->size);
    }
    game->notation->write_board_json(position, out);
    json_open_array(out, "queue");
    for (int i = 0; i < position->queue.length; i++) {
        json_put_string(out, NULL, game->notation->name_piece(queue_at(&position->queue, i)).text);
    }
    json_close_array(out);
    if (variant->has_garbage) {
        json_put_number(out, "garbage", position->garbage);
    }
    if (game->notation->name_held != NULL) {
        Name held = game->notation->name_held(position);
        json_put_string(out, "hold", held.text[0] == '\0' ? NULL : held.text);
    }
}
