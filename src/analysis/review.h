// Grades a recorded game, one move at a time, so that hosts can show results as they come.
#pragma once

#include "analysis/best_moments.h"
#include "analysis/habits.h"
#include "analysis/race_time.h"

typedef struct {
    int used;
    int fewest; // never more than `used`
} Presses;

typedef struct {
    int number;        // from 1
    Position position; // before it, as its player saw it
    GradedMove graded;
    bool is_hopeless;       // the move is sound, but the game is all but lost
    PackedReason technique; // that a sound move showed, if any
    bool has_presses;       // the game counts them, and this move was made with buttons
    Presses presses;
    Keystrokes keys; // the fewest, where some were wasted
} ReviewedMove;

// Of the moves so far.
typedef struct {
    int moves;
    int grades[GRADE_COUNT];
    int64_t weight;   // of the moves that were not forced
    int64_t loss;     // over those, each times its weight
    int scale;        // see accuracy_scale()
    int pieces;       // the moves that have presses
    int clean_pieces; // those that took no more than they needed
    Presses presses;
    Habits habits;
    int lesson_move; // the number of the one whose fault is a lesson, or 0
    BestMoments best_moments;
    RaceTime time; // of a race
} ReviewTotals;

typedef struct {
    MoveIterator iterator;
    MoveIterator scout; // runs ahead, to fill `turns`
    Turn turns[TURNS_BEFORE + 1 + TURNS_AFTER];
    int turn_count;
    int at; // the turn to grade next
    Coach *coach;
    Effort effort;
    ReviewTotals totals;
    bool failed; // memory ran out
} Review;

// The session and the coach must outlive the review.
void review_begin(Review *review, const Session *session, Coach *coach, Effort effort);
// False after the last move, or once the review has failed.
bool review_next(Review *review, ReviewedMove *move);
// Passes over so many moves, which then count for nothing.
void review_skip(Review *review, int moves);

// The turn that review_next() graded last, with those around it. It lasts until the next call.
WeighParams review_last_turn(const Review *review);

// From 0 to 100: that of the weighted mean loss over the moves in which the player had a choice.
int review_accuracy(const ReviewTotals *totals);

// These write fields of the JSON object that is open in `out`.
// "number", the graded move, "technique", "hopeless", and "presses", "fewest" and "keys" where it
// has them.
void reviewed_move_write_json(const Game *game, const ReviewedMove *move, Text *out);
// "accuracy", "grades", "habits", "best_moments", "time" and "finesse".
void review_write_totals_json(const Game *game, const ReviewTotals *totals, Text *out);
