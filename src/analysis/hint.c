#include "analysis/hint.h"

#include "analysis/explain.h"
#include "analysis/solve.h"
#include "base/json.h"

#include <string.h>

void situation_of_puzzle(Situation *situation, const Puzzle *puzzle, const GoalProgress *progress) {
    situation->puzzle = *puzzle;
    situation->progress = progress != NULL ? *progress : (GoalProgress){0};
    puzzle->game->rules->list_moves(&puzzle->position, MOVES_ALL, &situation->offered);
}

void situation_of_play(Situation *situation, const Play *play) {
    situation_of_puzzle(situation, &(Puzzle){.game = play->game, .position = play->position}, NULL);
    situation_narrow(situation, play);
}

void situation_narrow(Situation *situation, const Play *play) {
    const Motion *motion = play->game->motion;
    if (motion == NULL || !play->has_piece) {
        return;
    }
    MoveList possible = situation->offered;
    motion->keep_possible(play, &possible);
    // A piece can be left with no listed move: its one place may be listed with a spin.
    if (possible.count > 0) {
        situation->offered = possible;
    }
}

static void put_solution_first(Hint *hint, const Solution *solution) {
    Ranking *ranking = &hint->ranking;
    const Plan *ranked = ranking_find(ranking, solution->moves[0]);
    if (ranked == NULL) {
        return;
    }
    Plan plan = {ranking->plans[0].value + 1, min_int(solution->move_count, MAX_LINE_MOVES), {0}};
    memcpy(plan.line, solution->moves, (size_t)plan.line_length * sizeof(Move));
    memmove(ranking->plans + 1, ranking->plans, (size_t)(ranked - ranking->plans) * sizeof(Plan));
    ranking->plans[0] = plan;
    hint->goal_moves = solution->move_count;
}

bool hint_find(Hint *hint, Coach *coach, const Situation *situation, Effort effort) {
    static const int64_t SOLVER_NODES[EFFORT_COUNT] = {5000, 100000, 1500000};
    const Puzzle *puzzle = &situation->puzzle;
    int64_t nodes = games_ai(puzzle->game)->budget(&puzzle->position, effort);
    if (!coach_rank_moves(coach, &puzzle->position, &situation->offered, nodes)) {
        return false;
    }
    *hint = (Hint){puzzle->game, coach->seen, coach->ranking, 0};
    if (puzzle->goal.count > 0) {
        // A puzzle shows its whole queue.
        hint->position = puzzle->position;
        Solution solution = solve_puzzle(puzzle, &situation->progress, SOLVER_NODES[effort]);
        if (solution.move_count > 0) {
            put_solution_first(hint, &solution);
        }
    }
    return true;
}

Reason hint_idea(const Hint *hint) {
    if (hint->goal_moves > 0) {
        return (Reason){hint->goal_moves == 1 ? "goal.near" : "goal.ahead", {hint->goal_moves}};
    }
    return games_ai(hint->game)->give_idea(&hint->position, &hint->ranking.plans[0]);
}

Reasons hint_reasons(const Hint *hint, int rank) {
    Reasons reasons = {0};
    if (rank == 0 && hint->goal_moves > 0) {
        // The coach's own reasons are about a long game, which a puzzle is not.
        const char *code = hint->goal_moves == 1 ? "goal.met" : "goal.leads";
        reasons_add(&reasons, (Reason){code, {hint->goal_moves}});
    } else {
        games_ai(hint->game)->give_reasons(&hint->position, &hint->ranking.plans[rank], &reasons);
    }
    return reasons;
}

static void write_move_json(const Hint *hint, int rank, ReasonsWriter *add_fields, Text *out) {
    const Plan *plan = &hint->ranking.plans[rank];
    json_open_object(out, NULL);
    json_put_string(out, "move", hint->game->notation->name_move(plan->line[0]).text);
    json_put_number(out, "value", plan->value);
    plan_write_line(hint->game, plan, "line", out);
    Reasons reasons = hint_reasons(hint, rank);
    json_open_array(out, "reasons");
    for (int i = 0; i < reasons.count; i++) {
        reason_write_json(hint->game, &reasons.list[i], NULL, out);
    }
    json_close_array(out);
    if (add_fields != NULL) {
        add_fields(hint->game, &reasons, out);
    }
    json_close_object(out);
}

void hint_write_json(const Hint *hint, int most_moves, ReasonsWriter *add_fields, Text *out) {
    json_open_array(out, "moves");
    for (int rank = 0; rank < min_int(hint->ranking.count, most_moves); rank++) {
        write_move_json(hint, rank, add_fields, out);
    }
    json_close_array(out);
    Reason idea = hint->ranking.count > 0 ? hint_idea(hint) : (Reason){0};
    reason_write_json(hint->game, &idea, "idea", out);
    json_put_number(out, "nodes", hint->ranking.nodes);
}
