#include "app/coach/review_controller.h"

#include "base/array.h"
#include "formats/replay.h"

#include <string.h>

static bool add_step(ReviewController *review, const ReviewStep *step) {
    ReviewStep *steps = array_grow(review->steps, (size_t)review->count, sizeof *steps);
    if (steps == NULL) {
        app_notify(review->app, NOTICE_COACH_FAILED, NULL, NULL);
        return false;
    }
    review->steps = steps;
    steps[review->count++] = *step;
    review->totals = step->totals;
    return true;
}

static void take_answer(void *owner, const Answer *answer, Millis now) {
    (void)now;
    ReviewController *review = owner;
    if (answer != NULL && answer->is_last) {
        review->state = REVIEW_DONE;
    } else if (answer == NULL || !add_step(review, &answer->review)) {
        review_controller_stop(review);
    }
}

bool review_controller_open(ReviewController *review, App *app, Span replay, Refusal *refusal) {
    Session session;
    bool ok = replay_read(replay.start, replay.length, &session, refusal);
    if (ok) {
        *review = (ReviewController){.app = app, .result = result_of(&session)};
        if (review->result.moves == 0) {
            review->state = REVIEW_DONE;
        } else if (!search_start(app, &review->search, job_review(replay), take_answer, review)) {
            review->state = REVIEW_STOPPED;
        }
    }
    session_close(&session);
    return ok;
}

void review_controller_stop(ReviewController *review) {
    search_cancel(review->app, &review->search);
    if (review->state == REVIEW_RUNNING) {
        review->state = REVIEW_STOPPED;
    }
}

void review_controller_close(ReviewController *review) {
    review_controller_stop(review);
    free(review->steps);
}

static const ReviewStep *step_of(const ReviewController *review, int number) {
    return &review->steps[number - 1];
}

static const GradedMove *grading_of(const ReviewController *review, int number) {
    return &step_of(review, number)->move.graded;
}

ReviewedMove review_controller_move(const ReviewController *review, int number) {
    const ReviewStep *step = step_of(review, number);
    ReviewedMove move = step->move;
    move.graded.fault = reason_unpack(&step->fault);
    return move;
}

static int next_with_grade(const ReviewController *review, int from, int direction, Grade least) {
    for (int number = from + direction; number >= 1 && number <= review->count;
         number += direction) {
        if (grading_of(review, number)->grade >= least) {
            return number;
        }
    }
    return 0;
}

int review_controller_next_fault(const ReviewController *review, int number, int direction) {
    return next_with_grade(review, number, direction, GRADE_INACCURACY);
}

int review_controller_opening_move(const ReviewController *review) {
    if (review->totals.lesson_move > 0) {
        return review->totals.lesson_move;
    }
    int mistake = next_with_grade(review, 0, 1, GRADE_MISTAKE);
    return mistake > 0 ? mistake : max_int(review_controller_next_fault(review, 0, 1), 1);
}

static bool repeats_last_fault(const ReviewController *review, int number) {
    return number > 1 &&
           grading_of(review, number - 1)->grade == grading_of(review, number)->grade &&
           strcmp(step_of(review, number - 1)->fault.code, step_of(review, number)->fault.code) ==
               0;
}

// A lesson comes first, and any fault that is no repeat comes before all that are.
static int importance(const ReviewController *review, int number) {
    int novelty = repeats_last_fault(review, number) ? 0 : FULL_WORTH + 1;
    int lesson = number == review->totals.lesson_move ? 2 * (FULL_WORTH + 1) : 0;
    return lesson + novelty + grading_of(review, number)->loss;
}

// Of equals, the latest.
static int least_important(const ReviewController *review, const WorstMoves *worst) {
    int least = 0;
    for (int i = 1; i < worst->count; i++) {
        if (importance(review, worst->numbers[i]) <= importance(review, worst->numbers[least])) {
            least = i;
        }
    }
    return least;
}

static void consider(const ReviewController *review, int number, WorstMoves *worst) {
    if (worst->count == WORST_MOVES) {
        int least = least_important(review, worst);
        if (importance(review, number) <= importance(review, worst->numbers[least])) {
            return;
        }
        worst->count--;
        memmove(worst->numbers + least, worst->numbers + least + 1,
                (size_t)(worst->count - least) * sizeof(int));
    }
    worst->numbers[worst->count++] = number;
}

WorstMoves review_controller_worst_moves(const ReviewController *review) {
    WorstMoves worst = {0};
    for (int number = review_controller_next_fault(review, 0, 1); number > 0;
         number = review_controller_next_fault(review, number, 1)) {
        consider(review, number, &worst);
    }
    return worst;
}
