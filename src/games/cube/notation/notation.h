// The part of the cube's notation that position text and pasted 2048 boards share.
#pragma once

#include "games/cube/rules/rules.h"

// A tile, a glitch, or "." or 0 for none. `line` is for the error.
bool cube_read_cell(Span word, int line, uint8_t *content, Error *error);
