// Cube boards and moves as text.
#include "games/cube/notation/notation.h"

#include "base/json.h"
#include "engine/position_fields.h"
#include "games/cube/game.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char AXIS_LETTERS[] = "xyz";
static const char SIGNS[] = "+-";
static const char CELL_CHARACTERS[] = ".G0123456789";

// Text runs from the back layer to the front, and each layer from the top down.
static int cell_in_row(const CubeMode *mode, int row, int x) {
    int height = mode->size[AXIS_Y];
    return cube_cell(x, height - 1 - row % height, row / height);
}

static int row_count(const CubeMode *mode) {
    return mode->size[AXIS_Y] * mode->size[AXIS_Z];
}

bool cube_read_cell(Span word, int line, uint8_t *content, Error *error) {
    Span rest = word;
    uint64_t number = 0;
    if (span_take_prefix(&rest, "G")) {
        bool stays = rest.length == 0;
        if (!stays && (!span_to_number(rest, &number) || number - 1 >= LONGEST_GLITCH_LIFE)) {
            return refuse(error, line,
                          "%s is no glitch; write G, or G1 to G%d for one that expires",
                          span_quote(word).text, LONGEST_GLITCH_LIFE);
        }
        *content = (uint8_t)(GLITCH + number);
        return true;
    }
    if (!span_equals(word, ".") && !span_is_digits(word)) {
        return refuse(error, line, "unknown cell %s; a cell is ., G or a tile such as 2",
                      span_quote(word).text);
    }
    if (span_is_digits(word) && (!span_to_number(word, &number) || number > 1ULL << TOP_POWER)) {
        return refuse(error, line, "the tile %s is larger than 2^%d", span_quote(word).text,
                      TOP_POWER);
    }
    if (number == 1 || count_bits(number) > 1) {
        return refuse(error, line, "the tile %s is not a power of two, from 2 up",
                      span_quote(word).text);
    }
    *content = number == 0 ? 0 : (uint8_t)lowest_bit(number);
    return true;
}

static bool read_row(const CubeMode *mode, Line line, int row, CubeBoard *board, Error *error) {
    int width = mode->size[AXIS_X];
    int x = 0;
    for (Span word = span_take_word(&line.text); word.length > 0; x++) {
        uint8_t content = 0;
        if (!cube_read_cell(word, line.number, &content, error)) {
            return false;
        }
        if (x < width) {
            board->cells[cell_in_row(mode, row, x)] = content;
        }
        word = span_take_word(&line.text);
    }
    return fields_check_row_length(line, x, width, error);
}

// How badly the rows fit a board of this size; 0 if they fit.
static int size_mismatch(const PositionFields *fields, const CubeMode *mode) {
    int wrong = abs(fields->row_count - row_count(mode));
    for (int i = 0; i < fields->row_count; i++) {
        Span row = fields->rows[i].text;
        int width = 0;
        while (span_take_word(&row).length > 0) {
            width++;
        }
        // Width outweighs the number of rows, since a board may have been cut short.
        wrong += width == mode->size[AXIS_X] ? 0 : MAX_POSITION_ROWS;
    }
    return wrong;
}

// Without a "size:" line, takes the best-fitting size, so that a typo is reported at its own row.
static void infer_size(const PositionFields *fields, Position *position) {
    const char *mode = CUBE.variants[position->variant].mode;
    for (int i = 0; i < CUBE.variant_count; i++) {
        const Variant *variant = &CUBE.variants[i];
        if (strcmp(variant->mode, mode) == 0 &&
            size_mismatch(fields, variant->rules) < size_mismatch(fields, cube_mode(position))) {
            position->variant = i;
        }
    }
}

static bool read_glitch_timing(PositionFields *fields, Position *position, Error *error) {
    int32_t moves = cube_mode(position)->glitch_every;
    bool ok = fields_take_positive(fields, "glitch-in", moves, &moves, error);
    cube_set_glitch_in(position, moves);
    return ok;
}

static void write_fields(const Position *position, Text *out) {
    int every = cube_mode(position)->glitch_every;
    if (every > 0 && cube_glitch_in(position) != every) {
        text_printf(out, "glitch-in: %d\n", cube_glitch_in(position));
    }
}

static bool read_position(PositionFields *fields, Position *position, Error *error) {
    if (!fields_read_rows(fields, CELL_CHARACTERS, cube_mode(position)->size[AXIS_X], error)) {
        return false;
    }
    if (fields_take(fields, "size").text.length == 0 && fields->row_count > 0) {
        infer_size(fields, position);
    }
    const CubeMode *mode = cube_mode(position);
    int rows = row_count(mode);
    CubeBoard board = {0};
    for (int row = 0; row < min_int(fields->row_count, rows); row++) {
        if (!read_row(mode, fields->rows[row], row, &board, error)) {
            return false;
        }
    }
    if (fields->row_count != rows) {
        int blamed = min_int(fields->row_count - 1, rows);
        return refuse(error, blamed < 0 ? fields->board_line : fields->rows[blamed].number,
                      "the board has %d rows, but size %s needs %d", fields->row_count,
                      CUBE.variants[position->variant].size, rows);
    }
    cube_set_board(position, &board);
    return mode->glitch_every == 0 || read_glitch_timing(fields, position, error);
}

static Name name_content(uint8_t content) {
    Name name = {{content == 0 ? '.' : 'G'}};
    if (is_tile(content)) {
        snprintf(name.text, sizeof name.text, "%" PRIu64, (uint64_t)1 << content);
    } else if (content > GLITCH) {
        snprintf(name.text, sizeof name.text, "G%d", content - GLITCH);
    }
    return name;
}

static Name name_cell(const Sprite *sprite) {
    return name_content((uint8_t)(sprite->value + (sprite->kind == SPRITE_GLITCH ? GLITCH : 0)));
}

static void write_position(const Position *position, Text *out) {
    const CubeMode *mode = cube_mode(position);
    text_add(out, "board:\n");
    for (int row = 0; row < row_count(mode); row++) {
        if (row > 0 && row % mode->size[AXIS_Y] == 0) {
            text_add_char(out, '\n');
        }
        for (int x = 0; x < mode->size[AXIS_X]; x++) {
            text_add(out,
                     name_content(cube_board(position)->cells[cell_in_row(mode, row, x)]).text);
            text_add_char(out, x + 1 < mode->size[AXIS_X] ? ' ' : '\n');
        }
    }
}

static void write_board_json(const Position *position, Text *out) {
    json_open_array(out, "board");
    for (CubeCells cells = cube_all_cells(cube_mode(position)); cells != 0; cells &= cells - 1) {
        uint8_t content = cube_board(position)->cells[lowest_bit(cells)];
        int64_t other = content == 0 ? 0 : -1;
        json_put_number(out, NULL, is_tile(content) ? (int64_t)1 << content : other);
    }
    json_close_array(out);
}

static void list_cells(const Position *position, BoardCells *board) {
    const CubeMode *mode = cube_mode(position);
    board->width = mode->size[AXIS_X];
    board->height = mode->size[AXIS_Y];
    board->depth = mode->size[AXIS_Z];
    int8_t *cell = board->cells;
    for (CubeCells cells = cube_all_cells(mode); cells != 0; cells &= cells - 1) {
        int content = cube_board(position)->cells[lowest_bit(cells)];
        int glitch = content == GLITCH ? LASTING_GLITCH_CELL : GLITCH - content;
        *cell++ = (int8_t)(content < GLITCH ? content : glitch);
    }
}

static Name name_move(Move move) {
    if (move_axis(move) > AXIS_Z) {
        return (Name){0};
    }
    return (Name){{AXIS_LETTERS[move_axis(move)], SIGNS[!move_is_forward(move)]}};
}

static bool read_move(Span text, Move *move) {
    int axis = span_take_letter(&text, AXIS_LETTERS);
    int sign = span_take_letter(&text, SIGNS);
    if (axis < 0 || sign < 0 || text.length > 0) {
        return false;
    }
    *move = cube_move((Axis)axis, sign == 0);
    return true;
}

const Notation CUBE_NOTATION = {
    .move_example = "x+",
    .read = read_position,
    .write_fields = write_fields,
    .write = write_position,
    .write_board_json = write_board_json,
    .list_cells = list_cells,
    .name_cell = name_cell,
    .name_move = name_move,
    .read_move = read_move,
};
