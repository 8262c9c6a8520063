// Counts sequences of moves on bare planes, with the kernels that the rules use.
#pragma once

#include "base/cpu.h"
#include "games/blocks/rules/board.h"

typedef struct {
    // `pieces` holds `depth` kinds, at least one. Clearing `lines_left` lines ends the game.
    int64_t (*count)(const Plane *filled, const uint8_t *pieces, int depth, int lines_left);
} SequenceCounter;

DECLARE_TUNED(SequenceCounter, BLOCKS_SEQUENCE_COUNTER);
