// How good one move was, judged only on what its player could see.
#pragma once

#include "analysis/coach.h"

typedef enum {
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT,
} Grade;

extern const char *const GRADE_NAMES[GRADE_COUNT];

typedef struct {
    Plan played;
    Plan best; // `played` itself, if the grade is the best
    Grade grade;
    int loss;    // of FULL_WORTH
    int worth;   // the position's worth after the move, of FULL_WORTH
    int weight;  // how much it counts toward accuracy, of FULL_WORTH
    bool forced; // there was no other move
    // Why the move is the worse one. Its code is null unless the grade is an inaccuracy or worse.
    Reason fault;
    bool is_lesson; // see Weighing
} GradedMove;

// Of a game's usual budget.
int effort_percent(Effort effort);

// Each of these is false if memory runs out.
bool grade_turn(Coach *coach, WeighParams params, GradedMove *result);
// With nothing known of the game around it. `move` must be legal.
bool grade_move(Coach *coach, const Position *position, Move move, Effort effort,
                GradedMove *result);

// Whether the grade is best or good.
static inline bool grade_is_sound(Grade grade) {
    return grade <= GRADE_GOOD;
}

// The mean loss at which accuracy falls to 100/e.
int accuracy_scale(const Game *game, const Position *position);
// 100 for no loss, falling exponentially.
int loss_accuracy(int loss, int scale);

// Writes played, best, grade, loss, worth, sound, line and any fault as fields of the JSON object
// that is open in `out`.
void graded_move_write_json(const Game *game, const GradedMove *result, Text *out);
