#include "games/position_text.h"

#include "base/json.h"
#include "games/list.h"
#include "games/sheet.h"

static bool blame(Line line, Error *error) {
    error->line = line.number;
    return false;
}

static bool read_game(Sheet *sheet, const Game **game, Error *error) {
    Line name = sheet_take(sheet, "game");
    if (name.number == 0) {
        return refuse(error, 1, "the position has no \"game:\" line");
    }
    return games_find(name.text, game, error) || blame(name, error);
}

static bool read_variant(Sheet *sheet, const Game *game, int *variant, Error *error) {
    Line mode = sheet_take(sheet, "mode");
    Line size = sheet_take(sheet, "size");
    // The size is tried alone first, so that the error points at the line that is wrong.
    if (!game_find_variant(game, span_of(""), size.text, variant, error)) {
        return blame(size, error);
    }
    return game_find_variant(game, mode.text, size.text, variant, error) || blame(mode, error);
}

static bool read_sheet(Sheet *sheet, const Game **game, Position *position, Error *error) {
    int variant = 0;
    if (!read_game(sheet, game, error) || !read_variant(sheet, *game, &variant, error)) {
        return false;
    }
    *position = game_start(*game, variant, 1);
    return (*game)->notation->read(sheet, position, error) &&
           sheet_check_all_taken(sheet, (*game)->name, error);
}

bool position_read(const char *bytes, size_t count, const Game **game, Position *position,
                   Error *error) {
    Sheet sheet;
    const Game *found_game = NULL;
    Position found;
    bool ok =
        sheet_read(&sheet, bytes, count, error) && read_sheet(&sheet, &found_game, &found, error);
    sheet_free(&sheet);
    if (ok) {
        *game = found_game;
        *position = found;
    }
    return ok;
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

void position_write(const Game *game, const Position *position, Text *out) {
    const Variant *variant = &game->variants[position->variant];
    text_printf(out, "game: %s\n", game->name);
    if (variant->size != NULL) {
        text_printf(out, "size: %s\n", variant->size);
    }
    text_printf(out, "mode: %s\n", variant->mode);
    position_write_pieces(game, position, out);
    game->notation->write(position, out);
}

void position_write_json(const Game *game, const Position *position, Text *out) {
    const Variant *variant = &game->variants[position->variant];
    json_string(out, "game", game->name);
    json_string(out, "mode", variant->mode);
    if (variant->size != NULL) {
        json_string(out, "size", variant->size);
    }
    game->notation->write_board_json(position, out);
    json_open_array(out, "queue");
    for (int i = 0; i < position->queue.length; i++) {
        json_string(out, NULL, game->notation->name_piece(queue_at(&position->queue, i)).text);
    }
    json_close_array(out);
    if (game->notation->name_held != NULL) {
        Name held = game->notation->name_held(position);
        json_string(out, "hold", held.text[0] == '\0' ? NULL : held.text);
    }
}
