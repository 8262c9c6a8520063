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
    bool forced; // there was no other move
    // Why the move is the worse one. Its code is null unless the grade is an inaccuracy or worse.
    Reason fault;
} GradedMove;

// Searches every move briefly, and then more deeply unless `move` came out best. `move` must be
// legal. False if memory runs out.
bool grade_move(Coach *coach, const Position *position, Move move, Effort effort,
                GradedMove *result);

// Whether the grade is best or good.
static inline bool grade_is_sound(Grade grade) {
    return grade <= GRADE_GOOD;
}

// 100 for no loss, falling exponentially to 100/e at the loss of a blunder.
int loss_accuracy(int loss);

// Writes played, best, grade, loss, worth, sound, line and any fault as fields of the JSON object
// that is open in `out`.
void graded_move_write_json(const Game *game, const GradedMove *result, Text *out);
