// Which chains a search is after, when the longest is not the best.
#pragma once

#include "games/stones/rules/chain.h"

enum {
    MAX_PLIES = 14,
    NEVER_ENOUGH = INT32_MAX,
};

typedef struct {
    // The points for which a chain is fired without delay, by its ply and its links.
    int32_t enough[MAX_PLIES][MAX_LINKS + 1];
    int least_links; // a shorter chain is fired only to cancel nuisance or to make room
} Aim;
