#include "app/practice/retry.h"

#include "app/profile/drills.h"
#include "app/training/log.h"

#include <string.h>

static App *app_of(const Retry *retry) {
    return retry->hints->controller->app;
}

static void name_move(Retry *retry, Move move) {
    if (!move_list_has(&retry->named, move)) {
        retry->named.moves[retry->named.count++] = move;
    }
}

void retry_open(Retry *retry, Arena *arena, HintController *hints, const char *position,
                const GradedMove *original) {
    memset(retry, 0, sizeof *retry);
    retry->arena = arena;
    retry->hints = hints;
    text_add(&retry->position, position);
    arena_situation(arena, &retry->situation);
    if (original != NULL) {
        retry->has_original = true;
        retry->original = grade_pack(original);
        hints->has_favourite = true;
        hints->favourite = original->best.line[0];
        name_move(retry, hints->favourite);
    }
}

void retry_close(Retry *retry) {
    search_cancel(app_of(retry), &retry->search);
    text_free(&retry->position);
}

static void log_drill(Retry *retry) {
    training_log_add(app_of(retry),
                     &(TrainingEvent){.kind = EVENT_DRILL, .game = retry->situation.puzzle.game});
}

// Once it has been solved, other moves are only being looked at.
static void miss(Retry *retry) {
    if (!retry->is_solved) {
        if (!retry->is_missed && drill_is_due(app_of(retry), text_string(&retry->position))) {
            log_drill(retry);
        }
        retry->is_missed = true;
        drill_keep(app_of(retry), text_string(&retry->position));
    }
}

void retry_give_away(Retry *retry) {
    if (!arena_is_edited(retry->arena) && !retry->is_missed) {
        miss(retry);
    }
}

static void conclude(Retry *retry, const MoveGrade *grade, bool is_right) {
    retry->grade = *grade;
    retry->outcome = is_right ? RETRY_RIGHT : RETRY_WRONG;
    if (!is_right) {
        miss(retry);
    } else if (!retry->is_missed) {
        retry->is_solved = true;
        if (drill_pass(app_of(retry), text_string(&retry->position))) {
            log_drill(retry);
        }
    }
}

static void take_grade(void *owner, const Answer *answer, Millis now) {
    Retry *retry = owner;
    if (answer == NULL) {
        arena_reset(retry->arena, now);
    } else {
        // A deeper look may prefer another move, but one that the coach has named is never wrong.
        bool is_named = move_list_has(&retry->named, retry->tried);
        conclude(retry, &answer->grade, is_named || grade_is_sound(answer->grade.graded.grade));
    }
    controller_update(retry->hints->controller, now);
}

static void judge(Retry *retry, Move move) {
    retry->tried = move;
    retry->outcome = RETRY_JUDGING;
    search_cancel(app_of(retry), &retry->search);
    if (retry->has_original && move == retry->original.graded.played.line[0]) {
        conclude(retry, &retry->original, false);
    } else if (!search_start(app_of(retry), &retry->search, job_grade(&retry->situation, move),
                             take_grade, retry)) {
        retry->outcome = RETRY_OPEN;
        arena_reset(retry->arena, retry->arena->now);
    }
}

// The compare table also ranks the position after a try, and one that has been edited.
static void note_advice(Retry *retry, bool is_at_question) {
    const AdvisedMove *best = hint_best(retry->hints);
    if (retry->advice_seen != retry->hints->advice_revision && is_at_question && best != NULL) {
        name_move(retry, best->plan.line[0]);
    }
    retry->advice_seen = retry->hints->advice_revision;
}

void retry_update(Retry *retry) {
    const StudyStep *step = arena_step(retry->arena);
    bool is_edited = arena_is_edited(retry->arena);
    note_advice(retry, step_is_start(step) && !is_edited);
    if (step->kind != STEP_MOVE || is_edited) {
        search_cancel(app_of(retry), &retry->search);
        retry->outcome = RETRY_OPEN;
    } else if (retry->outcome == RETRY_OPEN || step->played.move != retry->tried) {
        judge(retry, step->played.move);
    }
    if (retry->hints->stage >= HINT_MOVE) {
        retry_give_away(retry);
    }
}
