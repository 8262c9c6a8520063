// How each computer rival chooses its moves.
#pragma once

#include "engine/ai.h"

Move stones_choose(const RivalView *view, CpuLevel cpu, void *workspace);
size_t stones_choice_bytes(int level);
