// The coach's review of one game as its results arrive, and which of the moves matter most.
#pragma once

#include "app/app.h"

enum {
    WORST_MOVES = 6,
};

typedef enum {
    REVIEW_RUNNING,
    REVIEW_DONE,
    REVIEW_STOPPED,
} ReviewState;

// It must stay where it is while it is open.
typedef struct {
    App *app;
    Result result;
    ReviewState state;
    ReviewTotals totals;
    ReviewStep *steps; // one for each move that has been graded
    int count;
    Search search;
} ReviewController;

// False, with nothing to close, if the replay is refused.
bool review_controller_open(ReviewController *review, App *app, Span replay, Refusal *refusal);
// Keeps what has been graded so far.
void review_controller_stop(ReviewController *review);
void review_controller_close(ReviewController *review);

// Moves are numbered from 1. The move's fault lasts until another move is graded.
ReviewedMove review_controller_move(const ReviewController *review, int number);

// The nearest faulted move after `number`, or with a `direction` of -1 before it. 0 if there is
// none.
int review_controller_next_fault(const ReviewController *review, int number, int direction);
// The move to show until the player picks one: a beginner's lesson, or else the first mistake, the
// first inaccuracy or the first move.
int review_controller_opening_move(const ReviewController *review);

typedef struct {
    int count;
    int numbers[WORST_MOVES];
} WorstMoves;

// The costliest faults, in the order of the game. A fault that repeats the one of the move before
// is taken only if there are too few others.
WorstMoves review_controller_worst_moves(const ReviewController *review);
