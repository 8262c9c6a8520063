// Blocks boards, pieces and moves as text.
//
// A move such as "hold-T4d1-spin" names the piece, its leftmost column, its facing and its lowest
// line. Columns and lines count from 1.
#include "games/blocks/notation/notation.h"

#include "engine/letter_grid.h"
#include "games/blocks/game.h"
#include "games/blocks/notation/past.h"
#include "games/blocks/rules/garbage.h"

#include <stdio.h>

static const char CELLS[] = ".IOTSZJLX";
static const char PIECES[] = BLOCKS_PIECE_LETTERS;
static const char FACING_LETTERS[] = "urdl";
static const char HOLD_PREFIX[] = "hold-";
static const char *const SPIN_SUFFIXES[] = {"", "-mini", "-spin"};

static LetterGrid grid_of(const Position *position) {
    LetterGrid grid = {CELLS, BLOCKS_COLUMNS, BLOCKS_ROWS, {{0}}};
    int height = blocks_height(&blocks_state(position)->board);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < grid.columns; x++) {
            Kind kind = blocks_at(&blocks_state(position)->board, x, y);
            grid.cells[y][x] = kind == KIND_NONE ? 0 : (uint8_t)(kind + 1);
        }
    }
    return grid;
}

bool blocks_read_pieces(Line line, Queue *queue, Error *error) {
    for (Span letter = span_take_character(&line.text); letter.length > 0;
         letter = span_take_character(&line.text)) {
        int kind = span_take_letter(&letter, PIECES);
        if (kind < 0) {
            return refuse(error, line.number, "unknown piece %s; a piece is one of %s",
                          span_quote(letter).text, PIECES);
        }
        if (queue->length == QUEUE_CAPACITY) {
            return refuse(error, line.number, "there are more than %d pieces", QUEUE_CAPACITY);
        }
        queue_push(queue, (uint8_t)kind);
    }
    return true;
}

static bool read_held(Line line, Kind *held, Error *error) {
    Queue pieces = {0};
    if (!blocks_read_pieces(line, &pieces, error)) {
        return false;
    }
    *held = pieces.length == 0 ? KIND_NONE : queue_at(&pieces, 0);
    return pieces.length <= 1 || refuse(error, line.number, "only one piece can be on hold");
}

static bool read_position(PositionFields *fields, Position *position, Error *error) {
    LetterGrid grid = grid_of(position);
    Kind held = KIND_NONE;
    if (!blocks_read_pieces(fields_take(fields, "queue"), &position->queue, error) ||
        !read_held(fields_take(fields, "hold"), &held, error) ||
        !letter_grid_read(&grid, fields, error)) {
        return false;
    }
    BlocksBoard board = {0};
    for (int y = 0; y < grid.rows; y++) {
        for (int x = 0; x < grid.columns; x++) {
            if (grid.cells[y][x] != 0) {
                blocks_put(&board, x, y, (Kind)(grid.cells[y][x] - 1));
            }
        }
    }
    // Unless the text says more, garbage that stands is all that there is.
    position->garbage *= blocks_garbage_lines(&board) == 0;
    if (blocks_mode(position)->standing_garbage > 0 &&
        !fields_take_number(fields, "garbage", MOST_GARBAGE, &position->garbage, error)) {
        return false;
    }
    if (!blocks_read_progress(fields, position, error)) {
        return false;
    }
    blocks_set_board(position, &board, held);
    return blocks_read_past(fields, position, error);
}

static Name name_piece(uint8_t kind) {
    return (Name){{CELLS[kind + 1]}};
}

static Name name_held(const Position *position) {
    Kind held = blocks_state(position)->held;
    return held == KIND_NONE ? (Name){{0}} : name_piece((uint8_t)held);
}

static Name name_cell(const Sprite *sprite) {
    return name_piece((uint8_t)sprite->value);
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

static Name name_move(Move move) {
    Piece piece = move_piece(move);
    if (piece.spin > SPIN_FULL) {
        return (Name){0};
    }
    Name name;
    snprintf(name.text, sizeof name.text, "%s%c%d%c%d%s", move_holds(move) ? HOLD_PREFIX : "",
             PIECES[piece.kind], piece.x + 1, FACING_LETTERS[piece.facing], piece.y + 1,
             SPIN_SUFFIXES[piece.spin]);
    return name;
}

static Placement place_move(Move move) {
    Piece piece = move_piece(move);
    return (Placement){move_holds(move), {{PIECES[piece.kind]}}, piece.x + 1, BUTTON_NONE};
}

// Reads a number from 1 to `count` as an index, or gives -1.
static int take_index(Span *text, int count) {
    uint64_t number = 0;
    return span_take_number(text, &number) && number <= (uint64_t)count ? (int)number - 1 : -1;
}

static bool read_move(Span text, Move *move) {
    bool hold = span_take_prefix(&text, HOLD_PREFIX);
    int kind = span_take_letter(&text, PIECES);
    int x = take_index(&text, BLOCKS_COLUMNS);
    int facing = span_take_letter(&text, FACING_LETTERS);
    int y = take_index(&text, BLOCKS_ROWS);
    if (kind < 0 || x < 0 || facing < 0 || y < 0) {
        return false;
    }
    for (Spin spin = SPIN_NONE; spin <= SPIN_FULL; spin++) {
        if (span_equals(text, SPIN_SUFFIXES[spin])) {
            *move = blocks_move((Piece){(Kind)kind, (Facing)facing, x, y, spin}, hold);
            return true;
        }
    }
    return false;
}

const Notation BLOCKS_NOTATION = {
    .move_example = "T4u1",
    .read = read_position,
    .write_fields = blocks_write_past,
    .write = write_position,
    .write_board_json = write_board_json,
    .list_cells = list_cells,
    .name_piece = name_piece,
    .name_held = name_held,
    .name_cell = name_cell,
    .name_move = name_move,
    .place_move = place_move,
    .read_move = read_move,
};
