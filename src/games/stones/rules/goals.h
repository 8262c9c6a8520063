// What the goals of Stones can ask for.
#pragma once

#include "games/stones/rules/rules.h"

// Indexes into the judge's conditions.
typedef enum {
    GOAL_CHAIN,
    GOAL_CLEAR_ALL,
    GOAL_STONES_AT_ONCE,
    GOAL_COLOURS_AT_ONCE,
    GOAL_PLACES_AT_ONCE,
    GOAL_GROUP,
    GOAL_STONES_IN_ALL,
    GOAL_COLOURS_IN_ALL,
    GOAL_ATTACK,
} StonesGoalKind;

// A condition's colour is a Stone, or one of these.
enum {
    EVERY_STONE = STONE_NONE,
    COLOURED_STONES = STONE_NUISANCE + 1,
};

// The stones that count for a condition of this colour.
static inline StoneMask stones_counted(const StonesBoard *board, int colour) {
    if (colour == EVERY_STONE) {
        return stones_occupied(board);
    }
    return colour == COLOURED_STONES ? stones_coloured(board) : stones_of(board, (Stone)colour);
}
