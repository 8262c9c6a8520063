// Positions as tests like to handle them: from text, by move name, and back to short strings.
#pragma once

#include "engine/game.h"
#include "support/testing.h"

// A string that needs no freeing.
typedef struct {
    char text[2048];
} Printed;

// A position with its game, and the report of the last move made on it.
typedef struct {
    const Game *game;
    Position position;
    Report report;
} Board;

// Frees the text.
Printed printed_from(Text *text);

// Each of these fails the test if the text is refused or a move is illegal.
Board board_read(const char *format, ...) __attribute__((format(printf, 1, 2)));
Move board_find_move(const Board *board, const char *name);
// Plays moves that are separated by spaces, dealing nothing. Returns the points of the last.
int64_t board_play(Board *board, const char *moves);

bool board_allows(const Board *board, const char *name);
// The names of the legal moves, separated by spaces.
Printed board_moves(const Board *board);
// A fact about the game so far, as JSON.
Printed board_total(const Board *board, const char *fact);
// A fact from a move's row of the compare table, as JSON.
Printed board_compared(const Board *board, const char *move, const char *fact);

Printed position_text(const Game *game, const Position *position);
// The rows of the position's text, joined by "/".
Printed position_rows(const Game *game, const Position *position);

// `count` lines that each read `row`.
Printed repeat_row(const char *row, int count);

#define assert_rows(board, rows)                                                                   \
    assert_string_equal(position_rows((board)->game, &(board)->position).text, rows)
#define assert_total(board, fact, json) assert_string_equal(board_total(board, fact).text, json)
#define assert_compared(board, move, fact, json)                                                   \
    assert_string_equal(board_compared(board, move, fact).text, json)
