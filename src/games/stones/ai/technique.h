// Recognises the forms and feats that players have names for. See Ai.
#pragma once

#include "engine/ai.h"

enum {
    LONG_CHAIN = 7, // links
};

Reason stones_find_technique(const Position *position, const Plan *plan);
