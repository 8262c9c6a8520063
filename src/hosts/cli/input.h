// Reads what the operands name.
#pragma once

#include "games/position_text.h"

// From a file, or from standard input if the operand is "-". It stops a little past `limit`, so
// that a parser can tell that the input was too long. Complains and returns false if it cannot be
// read.
bool input_read_bytes(const char *operand, size_t limit, Text *contents);

// Position text or a link, from a file or from standard input if the operand is "-". An operand
// that names no file may be a link itself. Complains and returns false if it cannot be read.
bool input_read_puzzle(const char *operand, Puzzle *puzzle);
// The same, for a command that has no use for a goal.
bool input_read_position(const char *operand, const Game **game, Position *position);
