// `tsubu solve`: moves that reach a position's goal.
#include "analysis/solve.h"
#include "base/json.h"
#include "hosts/cli/input.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"
#include "hosts/cli/progress.h"

#include <inttypes.h>

static void write_moves(const Game *game, const Solution *solution, Text *out) {
    if (solution->move_count == 0) {
        text_add(out, "The goal is met already.\n");
        return;
    }
    text_printf(out, "Solved in %d move%s:", solution->move_count,
                solution->move_count == 1 ? "" : "s");
    for (int i = 0; i < solution->move_count; i++) {
        text_printf(out, " %s", game->notation->name_move(solution->moves[i]).text);
    }
    text_add_char(out, '\n');
}

static void write_answer(const Game *game, const Solution *solution, Text *out) {
    switch (solution->result) {
    case SOLVE_SOLVED:
        write_moves(game, solution, out);
        break;
    case SOLVE_NO_SOLUTION:
        text_add(out, "No solution: no sequence of moves reaches the goal.\n");
        break;
    case SOLVE_LIMIT:
        text_printf(out,
                    "Search limit reached after %" PRId64 " nodes: there may still be a solution. "
                    "--nodes raises the limit.\n",
                    solution->nodes);
        break;
    }
}

typedef struct {
    Progress progress;
    int64_t budget;
} Meter;

static void show_progress(void *context, int depth, int64_t nodes) {
    Meter *meter = context;
    progress_show(&meter->progress, (double)nodes / (double)meter->budget,
                  "depth %d, %" PRId64 " of %" PRId64 " nodes", depth, nodes, meter->budget);
}

static Status run(Call *call) {
    uint64_t budget = DEFAULT_NODE_BUDGET;
    Puzzle puzzle;
    if (!options_read_number(call, OPTION_NODES, 1, INT64_MAX, &budget) ||
        !input_read_puzzle(call->operands[0], &puzzle)) {
        return STATUS_BAD_INPUT;
    }
    if (puzzle.goal.count == 0) {
        complain_about_file(call->operands[0], 1, "the position has no \"goal:\" line to solve");
        return STATUS_BAD_INPUT;
    }
    Meter meter = {progress_begin(), (int64_t)budget};
    Solution solution =
        solve_watched(&puzzle, NULL, meter.budget, (SolveWatcher){show_progress, &meter});
    progress_hide(&meter.progress);
    if (call->json) {
        json_open_object(&call->out, NULL);
        solution_write_json(puzzle.game, &solution, &call->out);
        json_close_object(&call->out);
        text_add_char(&call->out, '\n');
    } else {
        write_answer(puzzle.game, &solution, &call->out);
    }
    return solution.result == SOLVE_SOLVED ? STATUS_DONE : STATUS_NO;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "POSITION",
    .summary = "find the fewest moves that reach a position's goal",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_NODES),
    .run = run,
};
