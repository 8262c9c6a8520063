// 2048 boards, as solvers, forums and the original game write them. Each is the flat board.
#include "games/cube/notation/links.h"

#include "base/message.h"
#include "games/cube/game.h"
#include "games/cube/notation/notation.h"

#include <ctype.h>

enum {
    SIDE = 4,
    CELLS = SIDE * SIDE,
    FEWEST_ROWS = 3,       // of a text that is surely meant as a board
    FEWEST_IN_A_LIST = 10, // likewise
};

static const char HEXADECIMAL[] = "0123456789abcdef";
static const char DECIMAL[] = "0123456789";
static const char EMPTY_MARKS[] = "xX._-*";
static const char BETWEEN_CELLS[] = " ,;/|[](){}";
static const char RULE_CHARACTERS[] = "+-=:| ";

// From the top left, as they are written. An empty span is an empty cell.
typedef struct {
    int count; // it may pass the room
    Span cells[CELLS];
} Cells;

static void add_cell(Cells *cells, Span cell) {
    if (cells->count < CELLS) {
        cells->cells[cells->count] = cell;
    }
    cells->count++;
}

// Box-drawing characters become the bars and dashes that they stand for.
static void add_plain(Span text, Text *out) {
    while (text.length > 0) {
        if (span_take_prefix(&text, "│") || span_take_prefix(&text, "┃") ||
            span_take_prefix(&text, "║")) {
            text_add_char(out, '|');
        } else if (text.length >= 3 && text.start[0] == '\xE2' &&
                   (text.start[1] == '\x94' || text.start[1] == '\x95')) {
            text_add_char(out, '=');
            text = (Span){text.start + 3, text.length - 3};
        } else {
            text_add_char(out, text.start[0]);
            text = (Span){text.start + 1, text.length - 1};
        }
    }
}

// A line of a table's frame. A row of dashes, for empty cells, has no two together.
static bool is_rule(Span line) {
    bool is_drawn =
        span_includes(line, "--") || span_contains(line, '=') || span_contains(line, '+');
    return is_drawn && span_trim_end(line, RULE_CHARACTERS).length == 0;
}

// False if the text has anything that is no cell.
static bool split_words(Span text, Cells *cells) {
    for (span_take_any(&text, BETWEEN_CELLS); text.length > 0;
         span_take_any(&text, BETWEEN_CELLS)) {
        Span number = span_take_any(&text, DECIMAL);
        if (number.length == 0 && span_take_any(&text, EMPTY_MARKS).length == 0) {
            return false;
        }
        add_cell(cells, number);
    }
    return true;
}

// A row whose empty cells may be blank, since a delimiter ends each cell or parts it from the next.
static bool split_blanks(Span row, char delimiter, Cells *cells) {
    int delimiters = 0;
    for (size_t i = 0; i < row.length; i++) {
        delimiters += row.start[i] == delimiter;
    }
    if (delimiters == SIDE + 1) {
        span_take_until(&row, delimiter);
    }
    *cells = (Cells){0};
    for (int i = 0; i < SIDE && abs(delimiters - SIDE) <= 1; i++) {
        Cells inside = {0};
        if (!split_words(span_take_until(&row, delimiter), &inside) || inside.count > 1) {
            return false;
        }
        add_cell(cells, inside.cells[0]);
    }
    return cells->count == SIDE && span_trim_end(row, BETWEEN_CELLS).length == 0;
}

// Takes the next line that is made of cells, passing over words and frames. False after the last.
static bool take_row(Span *rest, Cells *row) {
    while (rest->length > 0) {
        Span line = message_take_line(rest);
        Span named = line;
        // As in "board = [0, 0, ...".
        span_take_until(&named, span_contains(line, '=') ? '=' : ':');
        line = span_contains(named, '[') ? named : line;
        if (is_rule(line)) {
            continue;
        }
        if (split_blanks(line, '|', row) || split_blanks(line, ']', row) ||
            split_blanks(line, ',', row)) {
            return true;
        }
        *row = (Cells){0};
        if (split_words(line, row) && row->count > 1) {
            return true;
        }
    }
    return false;
}

// Sixteen hexadecimal digits as a word of their own, or nothing.
static Span find_exponents(Span text) {
    while (text.length > 0) {
        size_t length = 0;
        while (length < text.length && isalnum((unsigned char)text.start[length])) {
            length++;
        }
        Span word = {text.start, length};
        span_take_prefix(&word, "0x");
        word = span_trim_end(word, "ULul");
        if (word.length == CELLS && span_trim_end(word, "0123456789abcdefABCDEF").length == 0) {
            return word;
        }
        size_t skipped = length < text.length ? length + 1 : length;
        text = (Span){text.start + skipped, text.length - skipped};
    }
    return (Span){0};
}

static bool is_saved_game(Span text) {
    return span_includes(text, "grid") && span_includes(text, "cells") && span_contains(text, '[');
}

static bool has_rows(Span text) {
    int rows = 0;
    int cells = 0;
    bool has_number = false;
    for (Cells row; take_row(&text, &row); rows++) {
        cells += row.count;
        for (int i = 0; i < min_int(row.count, CELLS); i++) {
            has_number |= row.cells[i].length > 0;
        }
    }
    return has_number && (rows >= FEWEST_ROWS || cells >= FEWEST_IN_A_LIST);
}

static bool recognises(Span text) {
    Text plain = {0};
    add_plain(text, &plain);
    bool is_board = is_saved_game(text) || find_exponents(text).length > 0 ||
                    has_rows((Span){text_string(&plain), plain.length});
    text_free(&plain);
    return is_board;
}

static int cell_at(int index) {
    return cube_cell(index % SIDE, SIDE - 1 - index / SIDE, 0);
}

static bool put_cells(const Cells *cells, bool is_by_columns, CubeBoard *board, Error *error) {
    if (cells->count != CELLS) {
        return refuse(error, 0, "a 2048 board has 16 cells, and this has %d", cells->count);
    }
    for (int i = 0; i < CELLS; i++) {
        int index = is_by_columns ? i % SIDE * SIDE + i / SIDE : i;
        if (cells->cells[i].length > 0 &&
            !cube_read_cell(cells->cells[i], 0, &board->cells[cell_at(index)], error)) {
            return false;
        }
    }
    return true;
}

static bool read_rows(Span text, CubeBoard *board, Error *error) {
    Cells all = {0};
    int number = 1;
    for (Cells row; take_row(&text, &row); number++) {
        if (row.count % SIDE != 0 && row.count < FEWEST_IN_A_LIST) {
            return refuse(
                error, 0,
                "row %d of the 2048 board has %d cells, not 4; write 0 for each empty one", number,
                row.count);
        }
        for (int i = 0; i < row.count; i++) {
            add_cell(&all, i < CELLS ? row.cells[i] : (Span){0});
        }
    }
    return put_cells(&all, false, board, error);
}

static Span take_value(Span *rest) {
    span_take_any(rest, "\\\": ");
    return span_take_any(rest, DECIMAL);
}

// The original game's gameState: columns of null, or of tiles with a "value".
static bool read_saved_game(Span text, CubeBoard *board, Notes *notes, Error *error) {
    Cells cells = {0};
    while (text.length > 0) {
        if (span_take_prefix(&text, "null")) {
            add_cell(&cells, (Span){0});
        } else if (span_take_prefix(&text, "value")) {
            add_cell(&cells, take_value(&text));
        } else if (span_take_prefix(&text, "score") && !span_equals(take_value(&text), "0")) {
            notes_add(notes, "the game's score is left out");
        } else if (text.length > 0) {
            text = (Span){text.start + 1, text.length - 1};
        }
    }
    return put_cells(&cells, true, board, error);
}

static void read_exponents(Span digits, CubeBoard *board, Notes *notes) {
    if (span_trim_end(digits, "0248").length == 0) {
        notes_add(notes, "each digit is read as a power of two, so 2 is the tile 4; if they are "
                         "tiles, put spaces between them");
    }
    for (int i = 0; i < CELLS; i++) {
        board->cells[cell_at(i)] = (uint8_t)span_take_letter(&digits, HEXADECIMAL);
    }
}

static bool read_any(Span text, CubeBoard *board, Notes *notes, Error *error) {
    if (is_saved_game(text)) {
        return read_saved_game(text, board, notes, error);
    }
    if (has_rows(text)) {
        return read_rows(text, board, error);
    }
    read_exponents(find_exponents(text), board, notes);
    return true;
}

static bool read_board(Span text, Notebook *notebook, Error *error) {
    Text plain = {0};
    add_plain(text, &plain);
    CubeBoard board = {0};
    int flat = 0;
    bool ok =
        (!plain.failed || refuse(error, 0, "out of memory")) &&
        read_any((Span){text_string(&plain), plain.length}, &board, &notebook->notes, error) &&
        game_find_variant(&CUBE, span_of(""), span_of("4x4x1"), &flat, error);
    text_free(&plain);
    Position position = game_start(&CUBE, flat, 1);
    cube_set_board(&position, &board);
    return ok && notebook_add_page(notebook, &position, error) != NULL;
}

const LinkFormat CUBE_LINKS = {.recognises_board = recognises, .read_board = read_board};
