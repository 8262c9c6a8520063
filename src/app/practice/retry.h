// A second try at a position in which the player went wrong. One that is missed becomes a drill.
#pragma once

#include "app/coach/hint_controller.h"
#include "app/practice/arena.h"

typedef enum {
    RETRY_OPEN,
    RETRY_JUDGING,
    RETRY_RIGHT,
    RETRY_WRONG,
} RetryOutcome;

typedef struct {
    Arena *arena;
    HintController *hints;
    Text position;
    Situation situation; // before the move
    bool has_original;
    MoveGrade original; // what a review made of the move that was played in the game
    MoveList named;     // the moves that the coach has called best
    int advice_seen;
    RetryOutcome outcome;
    Move tried;
    MoveGrade grade; // of the try, once it is right or wrong
    bool is_missed;  // a try was wrong, or the answer was shown
    bool is_solved;  // at the first try, and without the answer
    Search search;
} Retry;

// The arena is at `position`. `original` is null for a drill.
void retry_open(Retry *retry, Arena *arena, HintController *hints, const char *position,
                const GradedMove *original);
void retry_update(Retry *retry);
// Call when the answer is shown.
void retry_give_away(Retry *retry);
void retry_close(Retry *retry);
