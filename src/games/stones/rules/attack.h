// How points become nuisance in versus.
#pragma once

#include "base/numbers.h"

enum {
    FIRST_TARGET_POINTS = 70,
    ALL_CLEAR_ATTACK = 30,
};

typedef struct {
    int32_t target_points; // what one nuisance stone costs
    int32_t leftover;      // points that bought none
    // It adds to the next chain. A bool would leave padding, in which equal positions could differ.
    uint32_t has_all_clear;
} StonesPurse;

// What the links of a chain send, from the first to the one that brings it to `points`.
static inline int stones_attack(StonesPurse purse, int64_t points) {
    int bonus = purse.has_all_clear ? ALL_CLEAR_ATTACK : 0;
    return points > 0 ? (int)((purse.leftover + points) / purse.target_points) + bonus : 0;
}

static inline StonesPurse stones_purse_after(StonesPurse purse, int64_t points, bool clears_all) {
    if (points > 0) {
        purse.leftover = (int32_t)((purse.leftover + points) % purse.target_points);
        purse.has_all_clear = clears_all;
    }
    return purse;
}

// Margin time: nuisance gets cheaper as a round goes on, so that it ends.
static inline int stones_target_points(Millis clock) {
    static const int POINTS[] = {52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1};
    const Millis margin_ms = 96 * SECOND_MS;
    const Millis step_ms = 16 * SECOND_MS;
    if (clock < margin_ms) {
        return FIRST_TARGET_POINTS;
    }
    return POINTS[min_millis((clock - margin_ms) / step_ms, COUNT_OF(POINTS) - 1)];
}
