// Garbage lines, which rise from the floor with one hole each.
#pragma once

#include "games/blocks/rules/board.h"

enum {
    MOST_LINES_A_RISE = 8, // in versus
};

// How many lines from the floor up hold garbage.
int blocks_garbage_lines(const BlocksBoard *board);

// Lifts the stack by a line. False if that pushes a grain off the board.
bool blocks_raise_garbage(BlocksBoard *board, int hole);
