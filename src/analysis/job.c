#include "analysis/job.h"

#include <string.h>

static Job *new_job(JobKind kind, size_t replay_bytes) {
    size_t size = offsetof(Job, replay) + replay_bytes;
    Job *job = calloc(1, sizeof(Job) + replay_bytes);
    if (job != NULL) {
        job->size = size;
        job->kind = kind;
    }
    return job;
}

static Job *job_about(JobKind kind, const Situation *situation) {
    const Puzzle *puzzle = &situation->puzzle;
    Job *job = new_job(kind, 0);
    if (job == NULL) {
        return NULL;
    }
    job->game = games_index(puzzle->game);
    job->position = puzzle->position;
    job->goal = goal_pack(puzzle->game, &puzzle->goal);
    job->progress = situation->progress;
    job->offered = situation->offered;
    return job;
}

Job *job_hint(const Situation *situation, Effort first, Effort last, int most_moves) {
    Job *job = job_about(JOB_HINT, situation);
    if (job != NULL) {
        job->first_effort = first;
        job->last_effort = last;
        job->most_moves = most_moves;
    }
    return job;
}

Job *job_grade(const Situation *situation, Move move) {
    Job *job = job_about(JOB_GRADE, situation);
    if (job != NULL) {
        job->move = move;
    }
    return job;
}

Job *job_solve(const Situation *situation, JobKind kind) {
    ASSERT(kind == JOB_SOLVE || kind == JOB_SOLVE_ALL);
    return job_about(kind, situation);
}

Job *job_odds(const Game *game, const Position *position, OddsQuestion question) {
    Job *job = new_job(JOB_ODDS, 0);
    if (job != NULL) {
        job->game = games_index(game);
        job->position = *position;
        job->question = question;
    }
    return job;
}

static Job *job_on_replay(JobKind kind, Span replay) {
    Job *job = new_job(kind, replay.length);
    if (job != NULL) {
        memcpy(job->replay, replay.start, replay.length);
    }
    return job;
}

Job *job_review(Span replay) {
    return job_on_replay(JOB_REVIEW, replay);
}

Job *job_summary(Span replay) {
    return job_on_replay(JOB_SUMMARY, replay);
}

Job *job_puzzle(const Game *game, const PuzzleWish *wish, Span replay) {
    Job *job = job_on_replay(JOB_PUZZLE, replay);
    if (job != NULL) {
        job->game = games_index(game);
        job->wish = *wish;
    }
    return job;
}

Job *job_medals(const Game *game, Day day) {
    Job *job = new_job(JOB_MEDALS, 0);
    if (job != NULL) {
        job->game = games_index(game);
        job->day = day;
    }
    return job;
}

Job *job_choose(const Game *game, const RivalView *view) {
    Job *job = new_job(JOB_CHOOSE, 0);
    if (job != NULL) {
        job->game = games_index(game);
        job->position = view->position;
        job->offered = view->offered;
        job->level = view->level;
        job->luck = view->luck;
        job->threat = view->threat;
    }
    return job;
}

void job_view(const Job *job, RivalView *view) {
    *view = (RivalView){job->level, job->luck, job->position, job->threat, job->offered};
}

void job_situation(const Job *job, Situation *situation) {
    const Game *game = GAMES[job->game];
    situation->puzzle = (Puzzle){game, job->position, goal_unpack(game, &job->goal)};
    situation->progress = job->progress;
    situation->offered = job->offered;
}

Span job_replay(const Job *job) {
    return (Span){job->replay, job->size - offsetof(Job, replay)};
}

MoveGrade grade_pack(const GradedMove *graded) {
    MoveGrade packed = {*graded, reason_pack(graded->fault)};
    packed.graded.fault = (Reason){0};
    return packed;
}

GradedMove grade_unpack(const MoveGrade *packed) {
    GradedMove graded = packed->graded;
    graded.fault = reason_unpack(&packed->fault);
    return graded;
}
