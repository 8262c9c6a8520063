// How each computer rival chooses its moves.
#pragma once

#include "engine/ai.h"

Move blocks_choose(const RivalView *view, CpuLevel cpu, void *workspace);
size_t blocks_choice_bytes(int level);
