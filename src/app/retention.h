// What every host keeps of a player's games: which past ones it forgets, and which game in progress
// it takes up when one is asked for.
#pragma once

#include "engine/game.h"

enum {
    GAMES_KEPT = 300,
};

typedef enum {
    FATE_KEPT,
    FATE_BEST, // it holds the best of its mode, and is kept however old it is
    FATE_FORGOTTEN,
} Fate;

typedef struct {
    const Variant *variant;
    int64_t record; // what it offers as a personal best, or NO_RECORD
    Fate fate;
} Keepsake;

// Sets the fate of each past game. The latest comes first.
void keeping_decide(Keepsake *games, size_t count);

// What a player asks to play. A part that is not asked for is empty, but the mode and any size are
// filled in.
typedef struct {
    const char *game;
    const char *mode;
    const char *size;
    const char *position;
    const char *daily;
    const char *seed;
} Address;

// An address without a seed takes up a game of its mode whatever that game's seed was.
bool address_resumes(const Address *asked, const Address *saved);
