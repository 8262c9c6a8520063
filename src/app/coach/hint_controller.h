// Hints for the board of a controller, given a stage at a time, and the ranking of every move.
#pragma once

#include "app/controller.h"

typedef enum {
    HINT_NONE,
    HINT_IDEA, // what to look for
    HINT_MOVE, // the move, with its reasons
    HINT_LINE, // the planned line, a step at a time
} HintStage;

typedef struct {
    Controller *controller;
    HintStage stage;
    int step; // so many moves of the line are shown as made
    bool has_advice;
    Advice advice;       // for the position on the board; deeper answers replace it
    int advice_revision; // rises whenever the advice changes or goes
    Search search;
    bool ranks_every_turn;
    bool has_favourite; // a move to advise while it can be made, as when a review has named one
    Move favourite;
    int efforts_answered; // one more than the deepest effort, or 0
    int efforts_asked;    // likewise
    int moves_seen;
    int turn_seen;
    int turn_asked;
} HintController;

// For hosts.

// Gives away one stage more, and after the last, goes round the steps of the line. It stops the
// clock, and makes the game an assisted one.
void hint_more(HintController *hints, Millis now);
void hint_show_step(HintController *hints, int step, Millis now);
// Puts the hint away, and lets the clock run again.
void hint_dismiss(HintController *hints, Millis now);

// Null until the coach has answered, or if there is no move.
const AdvisedMove *hint_best(const HintController *hints);
// Whether the board shows where the line leads, which is its last step.
bool hint_is_at_end(const HintController *hints);

// For the controller that it belongs to.

void hint_init(HintController *hints, Controller *controller);
void hint_close(HintController *hints);
void hint_update(HintController *hints);
// Call after a press, which may have put the advised move out of reach.
void hint_check_reach(HintController *hints);
// Call when the position on the board is another.
void hint_reset(HintController *hints);
void hint_put_away(HintController *hints);
// Whether to have advice ready for each position, without being asked.
void hint_rank_every_turn(HintController *hints, bool wanted);
