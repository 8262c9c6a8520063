#include "analysis/game_summary.h"

enum {
    MOST_GRADED = 200,
};

bool game_summarise(const Session *session, Coach *coach, Review *review, GameSummary *summary) {
    int moves = session->run.play.position.moves;
    *summary = (GameSummary){.moves = moves, .time = run_time(&session->run)};
    if (session->assisted || session->setup.by_bot) {
        return true;
    }
    const Ai *ai = games_ai(coach->game);
    int stride = (moves + MOST_GRADED - 1) / MOST_GRADED;
    int worst = 0;
    review_begin(review, session, coach, EFFORT_NORMAL);
    for (ReviewedMove move; review_next(review, &move); review_skip(review, stride - 1)) {
        const GradedMove *graded = &move.graded;
        if (graded->fault.code != NULL) {
            summary->losses[habit_of_fault(coach->game, graded->fault.code) - ai->habits] +=
                graded->loss;
        }
        if (graded->grade >= GRADE_MISTAKE && graded->loss > worst) {
            worst = graded->loss;
            summary->has_mistake = true;
            summary->mistake = move.position;
        }
    }
    summary->graded = review->totals.moves;
    summary->accuracy = review_accuracy(&review->totals);
    return !review->failed;
}
