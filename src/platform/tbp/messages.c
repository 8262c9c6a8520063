#include "platform/tbp/messages.h"

#include "base/json.h"

#include <stdio.h>
#include <string.h>

enum {
    FARTHEST = 999, // a coordinate beyond this is as far off the board
};

static const char *const ORIENTATIONS[] = {"north", "east", "south", "west"};
static const char *const SPINS[] = {"none", "mini", "full"};

json_t *tbp_read_message(Span line, Error *error) {
    json_t *message = json_loadb(line.start, line.length, 0, NULL);
    if (json_is_string(json_object_get(message, "type"))) {
        return message;
    }
    json_decref(message);
    error_set(error, 0, "%s is no message of the Tetris Bot Protocol", span_quote(line).text);
    return NULL;
}

static bool is_word(const json_t *value, const char *word) {
    return json_is_string(value) && strcmp(json_string_value(value), word) == 0;
}

bool tbp_has_type(const json_t *message, const char *type) {
    return is_word(json_object_get(message, "type"), type);
}

static bool refuse_field(const char *key, Error *error) {
    return refuse(error, 0, "a message's \"%s\" is missing or is not as the protocol says", key);
}

// TBP_NOTHING if it is no piece.
static int kind_of(const json_t *value) {
    const char *letter = json_string_length(value) == 1 ? json_string_value(value) : "?";
    const char *found = memchr(TBP_LETTERS, letter[0], TBP_KINDS);
    return found != NULL ? (int)(found - TBP_LETTERS) : TBP_NOTHING;
}

bool tbp_read_piece(const json_t *value, int *kind, Error *error) {
    *kind = kind_of(value);
    return *kind != TBP_NOTHING || refuse_field("piece", error);
}

static bool read_choice(const json_t *object, const char *key, const char *const *words, int count,
                        int *choice, Error *error) {
    for (*choice = 0; *choice < count; ++*choice) {
        if (is_word(json_object_get(object, key), words[*choice])) {
            return true;
        }
    }
    return refuse_field(key, error);
}

static bool read_number(const json_t *object, const char *key, int least, int most, int *number,
                        Error *error) {
    const json_t *value = json_object_get(object, key);
    json_int_t given = json_integer_value(value);
    *number = given < least ? least : given > most ? most : (int)given;
    return json_is_integer(value) || refuse_field(key, error);
}

bool tbp_read_move(const json_t *value, TbpMove *move, Error *error) {
    const json_t *location = json_object_get(value, "location");
    move->kind = kind_of(json_object_get(location, "type"));
    return (move->kind != TBP_NOTHING || refuse_field("location", error)) &&
           read_choice(location, "orientation", ORIENTATIONS, COUNT_OF(ORIENTATIONS),
                       &move->orientation, error) &&
           read_number(location, "x", -FARTHEST, FARTHEST, &move->x, error) &&
           read_number(location, "y", -FARTHEST, FARTHEST, &move->y, error) &&
           read_choice(value, "spin", SPINS, COUNT_OF(SPINS), &move->spin, error);
}

// Any string that is no piece is garbage.
static bool read_board(const json_t *rows, TbpState *state) {
    bool ok = json_array_size(rows) == TBP_ROWS;
    for (size_t y = 0; ok && y < TBP_ROWS; y++) {
        const json_t *row = json_array_get(rows, y);
        ok = json_array_size(row) == TBP_COLUMNS;
        for (size_t x = 0; ok && x < TBP_COLUMNS; x++) {
            const json_t *cell = json_array_get(row, x);
            int filling = min_int(kind_of(cell), TBP_GARBAGE);
            state->board[y][x] = (uint8_t)(json_is_null(cell) ? TBP_NOTHING : filling);
            ok = json_is_null(cell) || json_is_string(cell);
        }
    }
    return ok;
}

static bool read_pieces(const json_t *list, Queue *queue) {
    bool ok = json_is_array(list) && json_array_size(list) <= QUEUE_CAPACITY;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        int kind = kind_of(json_array_get(list, i));
        queue_push(queue, (uint8_t)kind);
        ok = kind != TBP_NOTHING;
    }
    return ok;
}

// Any other randomizer says nothing of the pieces to come.
static bool read_bag(const json_t *randomizer, unsigned *bag) {
    Queue pieces = {0};
    if (tbp_has_type(randomizer, TBP_RANDOMIZER) &&
        !read_pieces(json_object_get(randomizer, "bag_state"), &pieces)) {
        return false;
    }
    for (int i = 0; i < pieces.length; i++) {
        *bag |= 1U << queue_at(&pieces, i);
    }
    return true;
}

bool tbp_read_start(const json_t *message, TbpState *state, Error *error) {
    const json_t *hold = json_object_get(message, "hold");
    const json_t *back_to_back = json_object_get(message, "back_to_back");
    *state = (TbpState){.hold = kind_of(hold), .back_to_back = json_is_true(back_to_back)};
    if (hold != NULL && !json_is_null(hold) && state->hold == TBP_NOTHING) {
        return refuse_field("hold", error);
    }
    if (!json_is_boolean(back_to_back)) {
        return refuse_field("back_to_back", error);
    }
    if (!read_pieces(json_object_get(message, "queue"), &state->queue)) {
        return refuse_field("queue", error);
    }
    if (!read_board(json_object_get(message, "board"), state)) {
        return refuse_field("board", error);
    }
    if (!read_bag(json_object_get(message, "randomizer"), &state->bag)) {
        return refuse_field("bag_state", error);
    }
    return read_number(message, "combo", 0, TBP_MOST_COMBO, &state->combo, error);
}

void tbp_open_message(Text *out, const char *type) {
    json_open_object(out, NULL);
    json_put_string(out, "type", type);
}

void tbp_close_message(Text *out) {
    json_close_object(out);
    text_add_char(out, '\n');
}

void tbp_write_message(Text *out, const char *type) {
    tbp_open_message(out, type);
    tbp_close_message(out);
}

void tbp_put_piece(Text *out, const char *key, int kind) {
    char letter[] = {TBP_LETTERS[kind], '\0'};
    json_put_string(out, key, kind == TBP_NOTHING ? NULL : letter);
}

void tbp_put_move(Text *out, const char *key, TbpMove move) {
    json_open_object(out, key);
    json_open_object(out, "location");
    tbp_put_piece(out, "type", move.kind);
    json_put_string(out, "orientation", ORIENTATIONS[move.orientation]);
    json_put_number(out, "x", move.x);
    json_put_number(out, "y", move.y);
    json_close_object(out);
    json_put_string(out, "spin", SPINS[move.spin]);
    json_close_object(out);
}

static void put_randomizer(Text *out, unsigned bag) {
    json_open_object(out, "randomizer");
    json_put_string(out, "type", TBP_RANDOMIZER);
    json_open_array(out, "bag_state");
    for (int kind = 0; kind < TBP_KINDS; kind++) {
        if ((bag >> kind & 1) != 0) {
            tbp_put_piece(out, NULL, kind);
        }
    }
    json_close_array(out);
    json_close_object(out);
}

void tbp_write_start(Text *out, const TbpState *state) {
    tbp_open_message(out, "start");
    tbp_put_piece(out, "hold", state->hold);
    json_open_array(out, "queue");
    for (int i = 0; i < state->queue.length; i++) {
        tbp_put_piece(out, NULL, queue_at(&state->queue, i));
    }
    json_close_array(out);
    put_randomizer(out, state->bag);
    json_put_number(out, "combo", state->combo);
    json_put_bool(out, "back_to_back", state->back_to_back);
    json_open_array(out, "board");
    for (int y = 0; y < TBP_ROWS; y++) {
        json_open_array(out, NULL);
        for (int x = 0; x < TBP_COLUMNS; x++) {
            tbp_put_piece(out, NULL, state->board[y][x]);
        }
        json_close_array(out);
    }
    json_close_array(out);
    tbp_close_message(out);
}

Name tbp_name_move(TbpMove move) {
    Name name;
    snprintf(name.text, sizeof name.text, "%c %s at %d,%d", TBP_LETTERS[move.kind],
             ORIENTATIONS[move.orientation], move.x, move.y);
    return name;
}
