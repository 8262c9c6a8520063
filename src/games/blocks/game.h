// Blocks: tetrominoes and lines.
#pragma once

#include "engine/mining.h"
#include "engine/syllabus.h"
#include "engine/tbp.h"
#include "engine/tuning.h"

typedef enum {
    BLOCKS_MARATHON,
    BLOCKS_SPRINT,
    BLOCKS_ULTRA,
    BLOCKS_DIG,
    BLOCKS_VERSUS_VARIANT,
} BlocksVariant;

extern const Game BLOCKS;

extern const Painter BLOCKS_PAINTER;
extern const Judge BLOCKS_JUDGE;
extern const Versus BLOCKS_VERSUS;
extern const Ai BLOCKS_AI;
extern const Notation BLOCKS_NOTATION;
extern const TbpGame BLOCKS_TBP;
extern const Tuning BLOCKS_TUNING;
extern const Mining BLOCKS_MINING;
extern const Syllabus BLOCKS_SYLLABUS;
