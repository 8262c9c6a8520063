#include "analysis/job_runner.h"

#include "formats/replay.h"

void job_runner_begin(JobRunner *runner, Job *job) {
    free(runner->job);
    runner->job = job;
    runner->steps = 0;
}

void job_runner_close(JobRunner *runner) {
    free(runner->job);
    coach_free(runner->coach);
    session_close(&runner->session);
    *runner = (JobRunner){0};
}

static bool prepare_coach(JobRunner *runner, const Game *game) {
    if (runner->coach == NULL) {
        runner->coach = coach_new(game);
    } else {
        runner->coach->game = game;
    }
    return runner->coach != NULL;
}

// `end` is just past the last byte of the answer that is in use.
static const Answer *finish(JobRunner *runner, const void *end, bool is_last) {
    runner->answer.size = (size_t)((const char *)end - (const char *)&runner->answer);
    runner->answer.is_last = is_last;
    runner->steps++;
    return &runner->answer;
}

static AdvisedMove advised_move(const Hint *hint, int rank) {
    Reasons reasons = hint_reasons(hint, rank);
    AdvisedMove move = {
        .plan = hint->ranking.plans[rank],
        .reason_count = min_int(reasons.count, SHOWN_REASONS),
    };
    for (int i = 0; i < move.reason_count; i++) {
        move.reasons[i] = reason_pack(reasons.list[i]);
    }
    return move;
}

static const Answer *run_hint(JobRunner *runner, const Situation *situation) {
    const Job *job = runner->job;
    const Hint *hint = &runner->hint;
    Advice *advice = &runner->answer.advice;
    advice->effort = (Effort)((int)job->first_effort + runner->steps);
    if (!hint_find(&runner->hint, runner->coach, situation, advice->effort)) {
        return NULL;
    }
    advice->count = min_int(hint->ranking.count, job->most_moves);
    advice->idea = reason_pack(advice->count > 0 ? hint_idea(hint) : (Reason){0});
    for (int rank = 0; rank < advice->count; rank++) {
        advice->moves[rank] = advised_move(hint, rank);
    }
    return finish(runner, advice->moves + advice->count, advice->effort == job->last_effort);
}

static const Answer *run_grade(JobRunner *runner, const Situation *situation) {
    GradedMove graded;
    if (!grade_move(runner->coach, &situation->puzzle.position, runner->job->move, EFFORT_NORMAL,
                    &graded)) {
        return NULL;
    }
    runner->answer.grade = grade_pack(&graded);
    return finish(runner, &runner->answer.grade + 1, true);
}

static const Answer *run_solve(JobRunner *runner, const Situation *situation) {
    runner->answer.solution =
        solve_puzzle(&situation->puzzle, &situation->progress, DEFAULT_NODE_BUDGET);
    return finish(runner, &runner->answer.solution + 1, true);
}

static bool begin_review(JobRunner *runner) {
    Span replay = job_replay(runner->job);
    Refusal refusal;
    session_close(&runner->session);
    if (!replay_read(replay.start, replay.length, &runner->session, &refusal) ||
        !prepare_coach(runner, runner->session.setup.game)) {
        return false;
    }
    review_begin(&runner->review, &runner->session, runner->coach, EFFORT_NORMAL);
    return true;
}

static const Answer *run_review(JobRunner *runner) {
    if (runner->steps == 0 && !begin_review(runner)) {
        return NULL;
    }
    ReviewStep *step = &runner->answer.review;
    *step = (ReviewStep){0};
    bool has_move = review_next(&runner->review, &step->move);
    if (runner->review.failed) {
        return NULL;
    }
    step->fault = reason_pack(step->move.graded.fault);
    step->move.graded.fault = (Reason){0};
    step->totals = runner->review.totals;
    return finish(runner, step + 1, !has_move);
}

static const Answer *run_choice(JobRunner *runner) {
    RivalView view;
    job_view(runner->job, &view);
    bool ok = prepare_coach(runner, GAMES[runner->job->game]) &&
              coach_choose(runner->coach, &view, &runner->answer.choice);
    return ok ? finish(runner, &runner->answer.choice + 1, true) : NULL;
}

const Answer *job_runner_next(JobRunner *runner) {
    JobKind kind = runner->job->kind;
    if (kind == JOB_CHOOSE) {
        return run_choice(runner);
    }
    if (kind == JOB_REVIEW) {
        return run_review(runner);
    }
    Situation situation;
    job_situation(runner->job, &situation);
    if (kind == JOB_SOLVE) {
        return run_solve(runner, &situation);
    }
    if (!prepare_coach(runner, situation.puzzle.game)) {
        return NULL;
    }
    return kind == JOB_HINT ? run_hint(runner, &situation) : run_grade(runner, &situation);
}
