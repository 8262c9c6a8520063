#include "analysis/job_runner.h"

#include "formats/replay.h"

static void end_search(JobRunner *runner) {
    free(runner->solver);
    free(runner->counter);
    runner->solver = NULL;
    runner->counter = NULL;
}

void job_runner_begin(JobRunner *runner, Job *job) {
    end_search(runner);
    free(runner->job);
    runner->job = job;
    runner->steps = 0;
}

void job_runner_close(JobRunner *runner) {
    end_search(runner);
    free(runner->job);
    coach_free(runner->coach);
    miner_free(runner->miner);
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
    if (is_last) {
        end_search(runner);
    }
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
    if (runner->steps == 0) {
        runner->solver = solver_new(&situation->puzzle, &situation->progress, DEFAULT_NODE_BUDGET);
    }
    if (runner->solver == NULL) {
        return NULL;
    }
    Solution *solution = &runner->answer.solution;
    *solution = solver_next(runner->solver);
    bool goes_on = solution->result == SOLVE_SEARCHING ||
                   (solution->result == SOLVE_SOLVED && runner->job->kind == JOB_SOLVE_ALL);
    return finish(runner, solution + 1, !goes_on);
}

static const Answer *run_odds(JobRunner *runner) {
    const Job *job = runner->job;
    if (runner->steps == 0) {
        runner->counter = odds_counter_new(GAMES[job->game], &job->position, job->question);
    }
    if (runner->counter == NULL) {
        return NULL;
    }
    runner->answer.odds = *odds_count_on(runner->counter);
    return finish(runner, &runner->answer.odds + 1, odds_are_final(&runner->answer.odds));
}

static bool read_replay(JobRunner *runner) {
    Span replay = job_replay(runner->job);
    Refusal refusal;
    session_close(&runner->session);
    return replay_read(replay.start, replay.length, &runner->session, &refusal) &&
           prepare_coach(runner, runner->session.setup.game);
}

static bool begin_review(JobRunner *runner) {
    if (!read_replay(runner)) {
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

static const Answer *run_puzzle(JobRunner *runner) {
    const Job *job = runner->job;
    const Game *game = GAMES[job->game];
    RatedPuzzle *rated = &runner->answer.puzzle;
    if (runner->miner == NULL || miner_game(runner->miner) != game) {
        miner_free(runner->miner);
        runner->miner = miner_new(game);
    }
    if (runner->miner == NULL) {
        return NULL;
    }
    bool is_own = job_replay(job).length > 0 && read_replay(runner) &&
                  miner_find_in_game(runner->miner, &runner->session, &job->wish, rated);
    return is_own || miner_find(runner->miner, &job->wish, rated) ? finish(runner, rated + 1, true)
                                                                  : NULL;
}

// A replay that cannot be read has no moves to grade.
static const Answer *run_summary(JobRunner *runner) {
    GameSummary *summary = &runner->answer.summary;
    *summary = (GameSummary){0};
    bool ok = !read_replay(runner) ||
              game_summarise(&runner->session, runner->coach, &runner->review, summary);
    return ok ? finish(runner, summary + 1, true) : NULL;
}

static const Answer *run_medals(JobRunner *runner) {
    bool ok = prepare_coach(runner, GAMES[runner->job->game]) &&
              medals_set(runner->coach, runner->job->day, &runner->answer.medals);
    return ok ? finish(runner, &runner->answer.medals + 1, true) : NULL;
}

static const Answer *run_on_situation(JobRunner *runner) {
    JobKind kind = runner->job->kind;
    Situation situation;
    job_situation(runner->job, &situation);
    if (kind == JOB_SOLVE || kind == JOB_SOLVE_ALL) {
        return run_solve(runner, &situation);
    }
    if (!prepare_coach(runner, situation.puzzle.game)) {
        return NULL;
    }
    return kind == JOB_HINT ? run_hint(runner, &situation) : run_grade(runner, &situation);
}

const Answer *job_runner_next(JobRunner *runner) {
    switch (runner->job->kind) {
    case JOB_CHOOSE:
        return run_choice(runner);
    case JOB_REVIEW:
        return run_review(runner);
    case JOB_ODDS:
        return run_odds(runner);
    case JOB_PUZZLE:
        return run_puzzle(runner);
    case JOB_SUMMARY:
        return run_summary(runner);
    case JOB_MEDALS:
        return run_medals(runner);
    default:
        return run_on_situation(runner);
    }
}
