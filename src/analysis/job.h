// A search to be run elsewhere, and its answers. Neither holds a pointer, so both can be copied as
// bytes to another thread or another WebAssembly module. job_runner.h runs them.
#pragma once

#include "analysis/game_summary.h"
#include "analysis/hint.h"
#include "analysis/medals.h"
#include "analysis/odds.h"
#include "analysis/puzzles/rated_puzzle.h"
#include "analysis/review.h"
#include "analysis/solve.h"

enum {
    SHOWN_REASONS = 2, // for each advised move
};

typedef enum {
    JOB_HINT,      // an Advice for each effort
    JOB_GRADE,     // one MoveGrade
    JOB_SOLVE,     // a Solution now and then while it searches, and then the first that it finds
    JOB_SOLVE_ALL, // likewise, but it goes on to the end
    JOB_ODDS,      // the Odds, as they are counted
    JOB_REVIEW,    // a ReviewStep for each move, and then one without a move
    JOB_CHOOSE,    // a computer rival's move
    JOB_PUZZLE,    // one RatedPuzzle: from the replay if it has one to give
    JOB_SUMMARY,   // one GameSummary
    JOB_MEDALS,    // a day's MedalScores
} JobKind;

typedef struct {
    size_t size; // of the whole job, in bytes
    JobKind kind;
    int game; // an index into GAMES
    Position position;
    PackedGoal goal;
    GoalProgress progress;
    MoveList offered;
    Effort first_effort;
    Effort last_effort;
    int most_moves; // that a hint lists
    Move move;      // to grade
    int level;      // these three are of a rival's view
    uint64_t luck;
    Threat threat;
    OddsQuestion question;
    PuzzleWish wish;
    Day day;
    char replay[]; // to review, or to mine
} Job;

// Each of these gives a job to free(), or null if memory runs out.
Job *job_hint(const Situation *situation, Effort first, Effort last, int most_moves);
Job *job_grade(const Situation *situation, Move move);
Job *job_solve(const Situation *situation, JobKind kind);
Job *job_odds(const Game *game, const Position *position, OddsQuestion question);
Job *job_review(Span replay);
Job *job_choose(const Game *game, const RivalView *view);
// `replay` may be empty.
Job *job_puzzle(const Game *game, const PuzzleWish *wish, Span replay);
Job *job_summary(Span replay);
Job *job_medals(const Game *game, Day day);

void job_situation(const Job *job, Situation *situation);
void job_view(const Job *job, RivalView *view);
Span job_replay(const Job *job);

typedef struct {
    Plan plan;
    int reason_count;
    PackedReason reasons[SHOWN_REASONS];
} AdvisedMove;

typedef struct {
    Effort effort;
    PackedReason idea;
    int count;
    AdvisedMove moves[MAX_PLANS]; // best first
} Advice;

typedef struct {
    GradedMove graded; // without its fault
    PackedReason fault;
} MoveGrade;

MoveGrade grade_pack(const GradedMove *graded);
// Its fault points into `packed`.
GradedMove grade_unpack(const MoveGrade *packed);

typedef struct {
    ReviewedMove move; // without its fault; its number is 0 after the last move
    PackedReason fault;
    ReviewTotals totals;
} ReviewStep;

// Only the first `size` bytes need to be copied.
typedef struct {
    size_t size;
    bool is_last;
    union {
        Advice advice;
        MoveGrade grade;
        Solution solution;
        Odds odds;
        ReviewStep review;
        Move choice;
        RatedPuzzle puzzle;
        GameSummary summary;
        MedalScores medals;
    };
} Answer;
