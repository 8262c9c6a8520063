// Blocks: tetrominoes and lines.
#pragma once

#include "engine/tuning.h"

extern const Game BLOCKS;

extern const Painter BLOCKS_PAINTER;
extern const Judge BLOCKS_JUDGE;
extern const Ai BLOCKS_AI;
extern const Notation BLOCKS_NOTATION;
extern const LinkFormat BLOCKS_LINKS;
extern const Tuning BLOCKS_TUNING;
