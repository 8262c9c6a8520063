#include "analysis/grade.h"

#include "analysis/explain.h"
#include "base/json.h"

enum {
    INACCURATE_LOSS = 60,
    BLUNDER_LOSS = 250,
    SURE_NOISES = 2, // a loss of fewer standard errors than this may be luck
    RIVALS = 2,      // the best moves that a doubtful one is compared with
    DEEP_FACTOR = 8, // times the usual budget for a deeper search
};

const char *const GRADE_NAMES[GRADE_COUNT] = {
    [GRADE_BEST] = "best",       [GRADE_GOOD] = "good",       [GRADE_INACCURACY] = "inaccuracy",
    [GRADE_MISTAKE] = "mistake", [GRADE_BLUNDER] = "blunder",
};

static Grade grade_of(int loss) {
    static const int LEAST_LOSSES[GRADE_COUNT] = {0, 11, INACCURATE_LOSS, 120, BLUNDER_LOSS};
    ASSERT(loss >= 0);
    Grade grade = GRADE_BLUNDER;
    while (loss < LEAST_LOSSES[grade]) {
        grade--;
    }
    return grade;
}

int accuracy_scale(const Game *game, const Position *position) {
    const Ai *ai = games_ai(game);
    return ai->accuracy_scale != NULL ? ai->accuracy_scale(position) : BLUNDER_LOSS;
}

int loss_accuracy(int loss, int scale) {
    const int unit = 10000;
    int accuracy = 100 * unit;
    for (int i = 0; i < loss; i++) {
        accuracy -= accuracy / scale;
    }
    return (accuracy + unit / 2) / unit;
}

static void set_grade(const Ai *ai, const Position *seen, GradedMove *result) {
    bool is_best = result->played.value >= result->best.value;
    int loss = is_best ? 0 : ai->loss(seen, &result->played, &result->best);
    result->loss = clamp_int(loss, 0, FULL_WORTH);
    result->grade = grade_of(result->loss);
}

// A ranking spends few nodes on moves that look bad. This searches the played move and its rivals
// separately, with equal budgets.
static bool search_deeper(Coach *coach, const Position *seen, Move move, int64_t nodes,
                          GradedMove *result) {
    Move rivals[RIVALS];
    int count = min_int(coach->ranking.count, RIVALS);
    for (int i = 0; i < count; i++) {
        rivals[i] = coach->ranking.plans[i].line[0];
    }
    if (!coach_assess(coach, seen, move, nodes, &result->played)) {
        return false;
    }
    result->best = result->played;
    for (int i = 0; i < count && rivals[i] != move; i++) {
        Plan rival;
        if (!coach_assess(coach, seen, rivals[i], nodes, &rival)) {
            return false;
        }
        if (rival.value > result->best.value) {
            result->best = rival;
        }
    }
    set_grade(games_ai(coach->game), seen, result);
    return true;
}

static int64_t first_budget(const Ai *ai, const Position *seen, Effort effort) {
    int64_t nodes = ai->budget(seen, effort == EFFORT_DEEP ? EFFORT_NORMAL : EFFORT_FAST);
    return effort == EFFORT_FAST ? nodes / 2 : nodes;
}

static int64_t deeper_budget(const Ai *ai, const Position *seen, Effort effort) {
    int64_t nodes = ai->review_budget(seen) * (effort == EFFORT_DEEP ? DEEP_FACTOR : 1);
    return effort == EFFORT_FAST ? nodes / 2 : nodes;
}

static bool grade_by_search(Coach *coach, const Position *position, Move move, Effort effort,
                            GradedMove *result) {
    const Ai *ai = games_ai(coach->game);
    Position seen = position_as_seen(coach->game, position);
    if (!coach_rank(coach, &seen, first_budget(ai, &seen, effort))) {
        return false;
    }
    const Ranking *ranking = &coach->ranking;
    ASSERT(ranking->count > 0);
    *result = (GradedMove){
        .best = ranking->plans[0], .weight = FULL_WORTH, .forced = ranking->count == 1};
    // The move may be unlisted: a piece placed without a spin that it could have had.
    const Plan *ranked = ranking_find(ranking, move);
    if (ranked != NULL) {
        result->played = *ranked;
        set_grade(ai, &seen, result);
    }
    bool is_suspect = ranked == NULL || result->grade != GRADE_BEST;
    if (is_suspect &&
        !search_deeper(coach, &seen, move, deeper_budget(ai, &seen, effort), result)) {
        return false;
    }
    result->worth = clamp_int(ai->worth(&seen, result->played.value), 0, FULL_WORTH);
    if (result->grade == GRADE_BEST) {
        result->best = result->played;
    } else if (!grade_is_sound(result->grade)) {
        result->fault = ai->find_fault(&seen, &result->played, &result->best);
    }
    return true;
}

int effort_percent(Effort effort) {
    static const int PERCENTS[EFFORT_COUNT] = {50, 100, 100 * DEEP_FACTOR};
    ASSERT(effort < EFFORT_COUNT);
    return PERCENTS[effort];
}

static bool is_forced(const Game *game, const Position *position) {
    MoveList legal;
    game->rules->list_moves(position, MOVES_ALL, &legal);
    return legal.count == 1;
}

bool grade_turn(Coach *coach, WeighParams params, GradedMove *result) {
    const Ai *ai = games_ai(coach->game);
    const Position *seen = &params.turn->position;
    if (ai->weigh == NULL) {
        Effort effort = params.percent > 100 ? EFFORT_DEEP : EFFORT_NORMAL;
        effort = params.percent < 100 ? EFFORT_FAST : effort;
        return grade_by_search(coach, seen, params.turn->move, effort, result);
    }
    Weighing weighing;
    if (!coach_weigh(coach, params, &weighing)) {
        return false;
    }
    int loss = clamp_int(weighing.loss, 0, FULL_WORTH);
    if (loss <= SURE_NOISES * weighing.noise) {
        loss = min_int(loss, INACCURATE_LOSS - 1);
    }
    *result = (GradedMove){
        .played = weighing.played,
        .best = grade_of(loss) == GRADE_BEST ? weighing.played : weighing.best,
        .grade = grade_of(loss),
        .loss = loss,
        .worth = clamp_int(weighing.worth, 0, FULL_WORTH),
        .weight = clamp_int(weighing.weight, 1, FULL_WORTH),
        .forced = is_forced(coach->game, seen),
    };
    if (!grade_is_sound(result->grade)) {
        result->fault = weighing.fault.code != NULL
                            ? weighing.fault
                            : ai->find_fault(seen, &result->played, &result->best);
        result->is_lesson = weighing.is_lesson;
    }
    return true;
}

bool grade_move(Coach *coach, const Position *position, Move move, Effort effort,
                GradedMove *result) {
    Turn turn = {position_as_seen(coach->game, position), move};
    return grade_turn(coach, (WeighParams){&turn, .percent = effort_percent(effort)}, result);
}

void graded_move_write_json(const Game *game, const GradedMove *result, Text *out) {
    json_string(out, "played", game->notation->name_move(result->played.line[0]).text);
    json_string(out, "best", game->notation->name_move(result->best.line[0]).text);
    json_string(out, "grade", GRADE_NAMES[result->grade]);
    json_number(out, "loss", result->loss);
    json_number(out, "worth", result->worth);
    json_bool(out, "sound", grade_is_sound(result->grade));
    plan_write_line(game, &result->best, "line", out);
    reason_write_json(game, &result->fault, "fault", out);
}
