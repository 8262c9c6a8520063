// A Situation as bytes that can pass between modules, whose addresses differ.
#pragma once

#include "analysis/hint.h"
#include "games/list.h"

#include <string.h>

typedef struct {
    Situation situation; // whose pointers the indexes below stand for
    int game;
    int condition_kinds[MAX_CONDITIONS];
} PackedSituation;

static inline void situation_pack(PackedSituation *packed) {
    const Puzzle *puzzle = &packed->situation.puzzle;
    packed->game = games_index(puzzle->game);
    for (int i = 0; i < puzzle->goal.count; i++) {
        const char *name = puzzle->goal.conditions[i].name;
        int kind = 0;
        while (strcmp(puzzle->game->judge->conditions[kind].name, name) != 0) {
            kind++;
        }
        packed->condition_kinds[i] = kind;
    }
}

static inline Situation situation_unpack(const uint8_t *bytes, size_t count) {
    PackedSituation packed;
    if (count != sizeof packed) {
        abort();
    }
    memcpy(&packed, bytes, count);
    Puzzle *puzzle = &packed.situation.puzzle;
    puzzle->game = GAMES[packed.game];
    for (int i = 0; i < puzzle->goal.count; i++) {
        int kind = packed.condition_kinds[i];
        puzzle->goal.conditions[i].name = puzzle->game->judge->conditions[kind].name;
    }
    return packed.situation;
}
