// Stones boards, pairs and moves as text.
#include "engine/letter_grid.h"
#include "games/stones/game.h"
#include "games/stones/rules/garbage.h"
#include "games/stones/rules/rules.h"

static const char CELLS[] = ".RBGYPX";
static const char COLOURS[] = "RBGYP";
static const char SIDES[] = "urdl";

static LetterGrid grid_of(const Position *position) {
    LetterGrid grid = {CELLS, STONES_COLUMNS, stones_mode(position)->rows, {{0}}};
    for (int y = 0; y < grid.rows; y++) {
        for (int x = 0; x < grid.columns; x++) {
            grid.cells[y][x] = (uint8_t)stones_at(&stones_state(position)->board, x, y);
        }
    }
    return grid;
}

static bool read_queue(Line line, Queue *queue, Error *error) {
    Stone pivot = STONE_NONE;
    for (Span letter = span_take_character(&line.text); letter.length > 0;
         letter = span_take_character(&line.text)) {
        int colour = span_take_letter(&letter, COLOURS);
        if (colour < 0) {
            return refuse(error, line.number,
                          "unknown colour %s in the queue; a colour is one of %s",
                          span_quote(letter).text, COLOURS);
        }
        if (queue->length == QUEUE_CAPACITY) {
            return refuse(error, line.number, "the queue is longer than %d pairs", QUEUE_CAPACITY);
        }
        Stone stone = (Stone)(STONE_RED + colour);
        if (pivot != STONE_NONE) {
            queue_push(queue, pair_of(pivot, stone));
        }
        pivot = pivot == STONE_NONE ? stone : STONE_NONE;
    }
    return pivot == STONE_NONE ||
           refuse(error, line.number, "the queue ends with half a pair; a pair is two colours");
}

static bool read_waves(PositionFields *fields, Position *position, Error *error) {
    int32_t wave = 0;
    if (!fields_take_number(fields, "garbage", MOST_GARBAGE, &position->garbage, error) ||
        !fields_take_number(fields, "wave", LAST_WAVE, &wave, error)) {
        return false;
    }
    int32_t wave_in = position->garbage > 0 || wave > 0 ? WAVE_PAIRS : 0;
    bool ok = fields_take_number(fields, "wave-in", WAVE_PAIRS, &wave_in, error);
    stones_set_wave(position, wave, wave_in);
    return ok;
}

static bool read_purse(PositionFields *fields, Position *position, Error *error) {
    StonesPurse purse = stones_state(position)->purse;
    int32_t all_clears = 0;
    if (!fields_take_positive(fields, "target-points", FIRST_TARGET_POINTS, &purse.target_points,
                              error) ||
        !fields_take_number(fields, "leftover", FIRST_TARGET_POINTS - 1, &purse.leftover, error) ||
        !fields_take_number(fields, "all-clear", 1, &all_clears, error)) {
        return false;
    }
    purse.has_all_clear = all_clears > 0;
    stones_set_purse(position, purse);
    return true;
}

static void write_purse(StonesPurse purse, Text *out) {
    if (purse.target_points != FIRST_TARGET_POINTS) {
        text_printf(out, "target-points: %d\n", purse.target_points);
    }
    if (purse.leftover > 0) {
        text_printf(out, "leftover: %d\n", purse.leftover);
    }
    text_add(out, purse.has_all_clear ? "all-clear: 1\n" : "");
}

static void write_fields(const Position *position, Text *out) {
    const StonesState *state = stones_state(position);
    write_purse(state->purse, out);
    if (stones_mode(position)->has_waves) {
        text_printf(out, "wave: %d\nwave-in: %d\n", state->wave, state->wave_in);
    }
}

static bool read_position(PositionFields *fields, Position *position, Error *error) {
    LetterGrid grid = grid_of(position);
    if (!read_queue(fields_take(fields, "queue"), &position->queue, error) ||
        (stones_mode(position)->has_waves && !read_waves(fields, position, error)) ||
        (stones_mode(position)->is_versus && !read_purse(fields, position, error)) ||
        !letter_grid_read(&grid, fields, error)) {
        return false;
    }
    StonesBoard board = {0};
    for (int y = 0; y < grid.rows; y++) {
        for (int x = 0; x < grid.columns; x++) {
            stones_put(&board, x, y, grid.cells[y][x]);
        }
    }
    stones_set_board(position, &board);
    return true;
}

static void write_position(const Position *position, Text *out) {
    LetterGrid grid = grid_of(position);
    letter_grid_write(&grid, out);
}

static void write_board_json(const Position *position, Text *out) {
    LetterGrid grid = grid_of(position);
    letter_grid_write_json(&grid, out);
}

static void list_cells(const Position *position, BoardCells *board) {
    LetterGrid grid = grid_of(position);
    letter_grid_list_cells(&grid, board);
}

static Name name_piece(uint8_t pair) {
    return (Name){{CELLS[pivot_colour(pair)], CELLS[child_colour(pair)]}};
}

static Name name_cell(const Sprite *sprite) {
    return (Name){{CELLS[sprite->value]}};
}

static Name name_move(Move move) {
    return (Name){{(char)('1' + move_column(move)), SIDES[move_side(move)]}};
}

static Placement place_move(Move move) {
    static const Button BUTTONS[] = {[CHILD_UP] = BUTTON_UP,
                                     [CHILD_RIGHT] = BUTTON_RIGHT,
                                     [CHILD_DOWN] = BUTTON_DOWN,
                                     [CHILD_LEFT] = BUTTON_LEFT};
    return (Placement){.column = move_column(move) + 1, .side = BUTTONS[move_side(move)]};
}

static bool read_move(Span text, Move *move) {
    int column = span_take_letter(&text, "123456");
    int side = span_take_letter(&text, SIDES);
    if (column < 0 || side < 0 || text.length > 0) {
        return false;
    }
    *move = stones_move(column, (ChildSide)side);
    return true;
}

const Notation STONES_NOTATION = {
    .move_example = "3u",
    .read = read_position,
    .write_fields = write_fields,
    .write = write_position,
    .write_board_json = write_board_json,
    .list_cells = list_cells,
    .name_piece = name_piece,
    .name_cell = name_cell,
    .name_move = name_move,
    .place_move = place_move,
    .read_move = read_move,
};
