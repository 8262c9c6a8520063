// `tsubu solve`: moves that reach a position's goal.
#include "analysis/solve.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/interrupt.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/progress.h"

#include <inttypes.h>

typedef struct {
    Solution first;
    Solution last; // how the search ended
    int count;
    Text list; // of all of them: JSON arrays, or lines
} Findings;

static void write_moves(const Game *game, const Solution *solution, Text *out) {
    for (int i = 0; i < solution->move_count; i++) {
        text_printf(out, "%s%s", i > 0 ? " " : "",
                    game->notation->name_move(solution->moves[i]).text);
    }
    text_add_char(out, '\n');
}

static void add_solution(const Call *call, const Game *game, Findings *findings) {
    findings->first = findings->count++ == 0 ? findings->last : findings->first;
    if (call->json) {
        solution_write_moves(game, &findings->last, NULL, &findings->list);
    } else {
        write_moves(game, &findings->last, &findings->list);
    }
}

// An interruption stops it with what it has.
static void search(Call *call, const Puzzle *puzzle, int64_t budget, Findings *findings) {
    Solver *solver = solver_new(puzzle, NULL, budget);
    Progress progress = progress_begin();
    Interrupts interrupts = interrupts_hold();
    call->out.failed |= solver == NULL;
    for (bool goes_on = solver != NULL; goes_on && call->interrupt == 0;) {
        findings->last = solver_next(solver);
        const Solution *last = &findings->last;
        if (last->result == SOLVE_SOLVED) {
            add_solution(call, puzzle->game, findings);
        }
        goes_on = last->result == SOLVE_SEARCHING ||
                  (last->result == SOLVE_SOLVED && call->options[OPTION_ALL] != NULL);
        progress_show(&progress, (double)last->nodes / (double)budget,
                      "depth %d, %" PRId64 " of %" PRId64 " nodes", last->depth, last->nodes,
                      budget);
        call->interrupt = interrupts_take(&interrupts);
    }
    progress_hide(&progress);
    interrupts_release(&interrupts);
    free(solver);
}

static void write_json(Call *call, const Game *game, Findings *findings) {
    Solution answer = findings->count > 0 ? findings->first : findings->last;
    answer.nodes = findings->last.nodes;
    json_open_object(&call->out, NULL);
    solution_write_json(game, &answer, &call->out);
    if (call->options[OPTION_ALL] != NULL) {
        json_put_bool(&call->out, "complete", findings->last.result == SOLVE_NO_SOLUTION);
        json_open_array(&call->out, "solutions");
        text_add(&call->out, text_string(&findings->list));
        json_close_array(&call->out);
    }
    json_close_object(&call->out);
    text_add_char(&call->out, '\n');
}

static void write_answer(Call *call, const Findings *findings) {
    Text *out = &call->out;
    const Solution *last = &findings->last;
    int count = findings->count;
    int moves = findings->first.move_count;
    if (count > 0 && moves == 0) {
        text_add(out, "The goal is met already.\n");
    } else if (count > 0 && call->options[OPTION_ALL] == NULL) {
        text_printf(out, "Solved in %d move%s: %s", moves, moves == 1 ? "" : "s",
                    text_string(&findings->list));
    } else if (count > 0) {
        text_printf(
            out, "%s%d solution%s%s\n", text_string(&findings->list), count, count == 1 ? "" : "s",
            last->result == SOLVE_NO_SOLUTION ? "." : " so far: the search did not reach its end.");
    } else if (last->result == SOLVE_NO_SOLUTION) {
        text_add(out, "No solution: no sequence of moves reaches the goal.\n");
    } else {
        text_printf(out, "%s after %" PRId64 " nodes: there may still be a solution.%s\n",
                    call->interrupt != 0 ? "Stopped" : "Search limit reached", last->nodes,
                    call->interrupt != 0 ? "" : " --nodes raises the limit.");
    }
}

static Status run(Call *call) {
    uint64_t budget = DEFAULT_NODE_BUDGET;
    Puzzle puzzle;
    if (!options_read_number(call, OPTION_NODES, 1, INT64_MAX, &budget) ||
        !input_read_puzzle(call, &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    if (puzzle.goal.count == 0) {
        complain_about_file(call->operands[0], 1, "the position has no \"goal:\" line to solve");
        return STATUS_BAD_INPUT;
    }
    Findings findings = {0};
    search(call, &puzzle, (int64_t)budget, &findings);
    if (call->json) {
        write_json(call, puzzle.game, &findings);
    } else {
        write_answer(call, &findings);
    }
    call->out.failed |= findings.list.failed;
    text_free(&findings.list);
    return findings.count > 0 ? STATUS_DONE : STATUS_NO;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "POSITION",
    .summary = "find the fewest moves that reach a position's goal",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_NODES) | OPTION_BIT(OPTION_ALL) |
               OPTION_BIT(OPTION_PAGE),
    .run = run,
};
