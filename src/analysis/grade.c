#include "analysis/grade.h"

#include "analysis/explain.h"
#include "base/json.h"

enum {
    BLUNDER_LOSS = 250,
    RIVALS = 2,      // the moves that a suspect is compared with
    DEEP_FACTOR = 8, // times the usual budget for a closer look
};

const char *const GRADE_NAMES[GRADE_COUNT] = {
    [GRADE_BEST] = "best",       [GRADE_GOOD] = "good",       [GRADE_INACCURACY] = "inaccuracy",
    [GRADE_MISTAKE] = "mistake", [GRADE_BLUNDER] = "blunder",
};

static Grade grade_of(int loss) {
    static const int LEAST_LOSSES[GRADE_COUNT] = {0, 11, 60, 120, BLUNDER_LOSS};
    Grade grade = GRADE_BLUNDER;
    while (loss < LEAST_LOSSES[grade]) {
        grade--;
    }
    return grade;
}

int loss_accuracy(int loss) {
    const int scale = 10000;
    int accuracy = 100 * scale;
    for (int i = 0; i < loss; i++) {
        accuracy -= accuracy / BLUNDER_LOSS;
    }
    return (accuracy + scale / 2) / scale;
}

static void weigh(const Coach *coach, const Position *seen, Judgement *judgement) {
    bool is_best = judgement->played.value >= judgement->best.value;
    int loss = is_best ? 0 : coach->loss(seen, &judgement->played, &judgement->best);
    judgement->loss = clamp_int(loss, 0, FULL_WORTH);
    judgement->grade = grade_of(judgement->loss);
}

// A ranking spends little on the moves that it dislikes. Here each has the same budget to itself.
static bool look_closer(Adviser *adviser, const Position *seen, Move move, int64_t nodes,
                        Judgement *judgement) {
    Move rivals[RIVALS];
    int count = min_int(adviser->ranking.count, RIVALS);
    for (int i = 0; i < count; i++) {
        rivals[i] = adviser->ranking.plans[i].line[0];
    }
    if (!adviser_assess(adviser, seen, move, nodes, &judgement->played)) {
        return false;
    }
    judgement->best = judgement->played;
    for (int i = 0; i < count && rivals[i] != move; i++) {
        Plan rival;
        if (!adviser_assess(adviser, seen, rivals[i], nodes, &rival)) {
            return false;
        }
        if (rival.value > judgement->best.value) {
            judgement->best = rival;
        }
    }
    weigh(adviser->game->coach, seen, judgement);
    return true;
}

static int64_t first_budget(const Coach *coach, const Position *seen, Effort effort) {
    int64_t nodes = coach->budget(seen, effort == EFFORT_DEEP ? EFFORT_NORMAL : EFFORT_FAST);
    return effort == EFFORT_FAST ? nodes / 2 : nodes;
}

static int64_t closer_budget(const Coach *coach, const Position *seen, Effort effort) {
    int64_t nodes = coach->review_budget(seen) * (effort == EFFORT_DEEP ? DEEP_FACTOR : 1);
    return effort == EFFORT_FAST ? nodes / 2 : nodes;
}

bool grade_move(Adviser *adviser, const Position *position, Move move, Effort effort,
                Judgement *judgement) {
    const Coach *coach = adviser->game->coach;
    Position seen = position_as_seen(adviser->game, position);
    if (!adviser_rank(adviser, &seen, first_budget(coach, &seen, effort))) {
        return false;
    }
    const Ranking *ranking = &adviser->ranking;
    *judgement = (Judgement){.best = ranking->plans[0], .forced = ranking->count == 1};
    // A player can make a move that is not listed: a piece without the spin that it might have had.
    const Plan *ranked = ranking_find(ranking, move);
    if (ranked != NULL) {
        judgement->played = *ranked;
        weigh(coach, &seen, judgement);
    }
    bool is_suspect = ranked == NULL || judgement->grade != GRADE_BEST;
    if (is_suspect &&
        !look_closer(adviser, &seen, move, closer_budget(coach, &seen, effort), judgement)) {
        return false;
    }
    judgement->worth = clamp_int(coach->worth(&seen, judgement->played.value), 0, FULL_WORTH);
    if (judgement->grade == GRADE_BEST) {
        judgement->best = judgement->played;
    } else if (!grade_is_sound(judgement->grade)) {
        judgement->fault = coach->find_fault(&seen, &judgement->played, &judgement->best);
    }
    return true;
}

void judgement_write_json(const Game *game, const Judgement *judgement, Text *out) {
    json_string(out, "played", game->notation->name_move(judgement->played.line[0]).text);
    json_string(out, "best", game->notation->name_move(judgement->best.line[0]).text);
    json_string(out, "grade", GRADE_NAMES[judgement->grade]);
    json_number(out, "loss", judgement->loss);
    json_number(out, "worth", judgement->worth);
    json_bool(out, "sound", grade_is_sound(judgement->grade));
    plan_write_line(game, &judgement->best, "line", out);
    if (judgement->fault.code != NULL) {
        reason_write_json(game, &judgement->fault, "fault", out);
    } else {
        json_null(out, "fault");
    }
}
