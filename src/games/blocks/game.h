// Blocks: tetrominoes and lines.
#pragma once

#include "engine/tbp.h"
#include "engine/tuning.h"

enum {
    BLOCKS_VERSUS_VARIANT = 4,
};

extern const Game BLOCKS;

extern const Painter BLOCKS_PAINTER;
extern const Judge BLOCKS_JUDGE;
extern const Versus BLOCKS_VERSUS;
extern const Ai BLOCKS_AI;
extern const Notation BLOCKS_NOTATION;
extern const TbpGame BLOCKS_TBP;
extern const Tuning BLOCKS_TUNING;
