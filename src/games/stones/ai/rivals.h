// How each computer rival chooses its moves.
#pragma once

#include "engine/ai.h"
#include "games/stones/ai/styles.h"

Move stones_choose(const RivalView *view, CpuLevel cpu, void *workspace);
size_t stones_choice_bytes(int level);

// In any style, whatever the view's level.
Move stones_choose_as(const RivalStyle *style, const RivalView *view, CpuLevel cpu,
                      void *workspace);
