// Sums up the games of a simulation: the median and spread of each figure, and a histogram of one.
#pragma once

#include "engine/facts.h"
#include "hosts/cli/command.h"

// Start from {0}.
typedef struct {
    Facts first; // for the names and types, which every game shares
    int64_t *columns[MAX_FACTS];
    size_t count;
    size_t capacity;
} Spread;

// False if memory runs out.
bool spread_add(Spread *spread, const Facts *facts);
// `headline` names the figure that gets the histogram.
void spread_write(Spread *spread, const char *headline, Call *call);
void spread_free(Spread *spread);
