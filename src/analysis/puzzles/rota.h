// Keeps a run of puzzles varied: none comes twice, and no theme takes over.
#pragma once

#include "analysis/puzzles/rated_puzzle.h"

enum {
    RECENT_PUZZLES = 7,
};

// Start from {0}, and free `ids` afterwards.
typedef struct {
    Themes recent[RECENT_PUZZLES];
    int64_t *ids;
    size_t count;
} Rota;

bool rota_has_had(const Rota *rota, int64_t id);
// If memory runs out, that puzzle may come again.
void rota_add(Rota *rota, int64_t id, Themes themes);
// The themes to leave out of the next puzzle, so that none is in more than three of any eight.
Themes rota_tired_themes(const Rota *rota);
