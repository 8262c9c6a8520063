// Reads what the operands name.
#pragma once

#include "games/game.h"

// From a file, or from standard input if the operand is "-". Complains and returns false if the
// position cannot be read.
bool input_read_position(const char *operand, const Game **game, Position *position);
