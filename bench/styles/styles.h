// Scripted players with people's habits, against whose results the coach's verdicts are measured.
// None of them asks the coach.
#pragma once

#include "engine/game.h"

typedef struct {
    const char *name;
    Move (*choose)(const Position *seen, Random *random);
} Style;

typedef struct {
    const Style *list;
    int count;
    // What a game came to, as a player of its mode would judge it. More is better.
    int64_t (*result)(const Position *end);
    // A move that any player would call a blunder here, found without the coach. False if this
    // position has none.
    bool (*plant_blunder)(const Position *seen, Move *move);
} Styles;

extern const Styles STONES_STYLES;
extern const Styles BLOCKS_STYLES;
extern const Styles CUBE_STYLES;
