// The compare table. In a game with pieces, one row is chosen and shown on the board.
#pragma once

#include "analysis/compare.h"
#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/keys.h"
#include "sim/session.h"

enum {
    MAX_COLUMNS = 4,
};

typedef struct {
    Move move;
    bool legal;
    bool loses;
    int64_t values[MAX_COLUMNS]; // -1 where there is nothing to say
} CompareRow;

// Start from {0}, which is closed.
typedef struct {
    bool is_open;
    int chosen;
    int sorted_by; // a column, from 1; or 0 for the rules' own order
    int column_count;
    const char *columns[MAX_COLUMNS];
    bool is_flag[MAX_COLUMNS];
    int row_count;
    CompareRow rows[MAX_MOVES];
    bool swapped; // the piece in hand has come from the hold
} CompareTable;

// Call whenever the position is another.
void compare_table_fill(CompareTable *table, const Play *play);

// Up and down choose a row; left and right choose the column to sort by.
void compare_table_steer(CompareTable *table, const Play *play, Key key);
// Null unless the table is open and its rows can be chosen.
const CompareRow *compare_table_chosen(const CompareTable *table, const Game *game);

// Leaves `spare_lines` of the pen's room.
void compare_table_write(const CompareTable *table, const Session *session, Pen *pen,
                         int spare_lines);
