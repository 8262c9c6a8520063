// Stones in real time: steering a pair, then showing its fall and its chain stage by stage.
#pragma once

#include "engine/play.h"
#include "games/stones/rules/rules.h"

enum {
    SQUASH_MS = 130,
    PAIR_LOCK_DELAY_MS = 500,
    // A tap lasts longer than one row of soft drop, so soft drop waits this long to repeat.
    SOFT_DROP_DELAY_MS = 100,
};

typedef enum {
    STONES_WAITING, // before the first pair and after the last
    STONES_STEERING,
    STONES_FALLING,
    STONES_FLASHING,
    STONES_LIT, // flashed, and paused in stepwise practice
    STONES_POPPING,
    STONES_RAINING, // nuisance
} StonesStage;

typedef struct {
    StonesStage stage;
    int link; // how many links of the chain have been shown
    Millis stage_began;
    Millis stage_ends;

    Pair pair;
    int lowest_row;
    Millis fall_ms; // time spent toward the next row
    Millis lock_timer_ms;
    bool soft;           // soft drop is held
    Millis soft_step_at; // when it next acts
    Millis flip_until;   // a turn until then flips a wedged pair

    // The last steps, which the scene eases in.
    int shifted_by;
    Millis shifted_at;
    Millis fell_at;
    ChildSide turned_from;
    Millis turned_at;
} StonesMotion;

CHECK_FITS(StonesMotion, MotionState);

extern const Motion STONES_MOTION;

static inline const StonesMotion *stones_motion(const Play *play) {
    return (const StonesMotion *)&play->motion;
}

static inline bool stones_shows_a_move(const Play *play) {
    StonesStage stage = stones_motion(play)->stage;
    return stage != STONES_WAITING && stage != STONES_STEERING;
}

// Starts to show the fall and the links that the play's report has.
void stones_show_chain(Play *play);

// The board as it starts to fall before link `link`, from 0.
StonesBoard stones_before_fall(const StonesReport *report, int link);

// How long a loose stone takes to fall `rows`.
Millis stones_fall_time(int rows);
