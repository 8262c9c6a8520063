#include "analysis/grade.h"

#include "analysis/explain.h"
#include "base/json.h"

enum {
    INACCURATE_LOSS = 60,
    BLUNDER_LOSS = 250,
    SURE_NOISES = 2, // a loss of fewer standard errors than this may be luck
    DEEP_FACTOR = 8, // times the usual budget at deep effort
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
    return games_ai(game)->accuracy_scale(position);
}

int loss_accuracy(int loss, int scale) {
    const int unit = 10000;
    int accuracy = 100 * unit;
    for (int i = 0; i < loss; i++) {
        accuracy -= accuracy / scale;
    }
    return (accuracy + unit / 2) / unit;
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
    json_put_string(out, "played", game->notation->name_move(result->played.line[0]).text);
    json_put_string(out, "best", game->notation->name_move(result->best.line[0]).text);
    json_put_string(out, "grade", GRADE_NAMES[result->grade]);
    json_put_number(out, "loss", result->loss);
    json_put_number(out, "worth", result->worth);
    json_put_bool(out, "sound", grade_is_sound(result->grade));
    plan_write_line(game, &result->best, "line", out);
    reason_write_json(game, &result->fault, "fault", out);
}
