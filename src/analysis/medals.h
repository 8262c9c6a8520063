// The scores for a daily challenge's medals, which computer players set on that very deal.
#pragma once

#include "analysis/coach.h"
#include "sim/daily.h"

// The lowest first, and each above the last.
typedef struct {
    int64_t scores[MEDAL_COUNT];
} MedalScores;

// False if memory runs out.
bool medals_set(Coach *coach, Day day, MedalScores *medals);
