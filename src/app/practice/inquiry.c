#include "app/practice/inquiry.h"

#include "base/array.h"
#include "base/json.h"

void inquiry_stop(Inquiry *inquiry) {
    search_cancel(inquiry->controller->app, &inquiry->search);
}

void inquiry_close(Inquiry *inquiry) {
    inquiry_stop(inquiry);
    free(inquiry->solutions);
    *inquiry = (Inquiry){.controller = inquiry->controller, .arena = inquiry->arena};
}

static void add_solution(Inquiry *inquiry, const Solution *solution) {
    Solution *solutions =
        array_grow(inquiry->solutions, (size_t)inquiry->solution_count, sizeof *solutions);
    if (solutions == NULL) {
        inquiry_stop(inquiry);
        return;
    }
    inquiry->solutions = solutions;
    solutions[inquiry->solution_count++] = *solution;
}

static void take_answer(void *owner, const Answer *answer, Millis now) {
    Inquiry *inquiry = owner;
    if (answer != NULL && inquiry->kind == INQUIRY_ODDS) {
        inquiry->odds = answer->odds;
        inquiry->is_whole = odds_are_final(&answer->odds);
    } else if (answer != NULL) {
        inquiry->nodes = answer->solution.nodes;
        inquiry->is_whole = answer->solution.result == SOLVE_NO_SOLUTION;
        if (answer->solution.result == SOLVE_SOLVED) {
            add_solution(inquiry, &answer->solution);
        }
    }
    controller_update(inquiry->controller, now);
}

static void start(Inquiry *inquiry, InquiryKind kind, Job *job) {
    inquiry_close(inquiry);
    if (search_start(inquiry->controller->app, &inquiry->search, job, take_answer, inquiry)) {
        inquiry->kind = kind;
        inquiry->step = inquiry->arena->study.current;
        inquiry->asked = arena_step(inquiry->arena)->puzzle;
    }
}

void inquiry_list_solutions(Inquiry *inquiry, Millis now) {
    Situation situation;
    arena_prepare_for_solver(inquiry->arena, &situation, now);
    start(inquiry, INQUIRY_SOLUTIONS, job_solve(&situation, JOB_SOLVE_ALL));
}

bool inquiry_count_odds(Inquiry *inquiry, Error *error) {
    Puzzle puzzle = arena_puzzle_on_show(inquiry->arena);
    if (inquiry->arena->options.dealing) {
        puzzle.position = position_as_seen(puzzle.game, &puzzle.position);
    }
    OddsQuestion question = {0};
    if (!odds_pose(puzzle.game, &puzzle.position, &question, error)) {
        return false;
    }
    start(inquiry, INQUIRY_ODDS, job_odds(puzzle.game, &puzzle.position, question));
    inquiry->odds.question = question;
    return true;
}

void inquiry_update(Inquiry *inquiry) {
    const Study *study = &inquiry->arena->study;
    if (inquiry->kind == INQUIRY_NONE) {
        return;
    }
    const StudyStep *step = &study->steps[inquiry->step];
    bool is_near = inquiry->kind == INQUIRY_ODDS ? study->current == inquiry->step
                                                 : arena_step(inquiry->arena)->start == step->start;
    // An edit may be amended in place.
    if (!is_near ||
        (step->kind == STEP_EDIT && !puzzles_are_same(&step->puzzle, &inquiry->asked))) {
        inquiry_close(inquiry);
    }
}

void inquiry_write_json(const Inquiry *inquiry, Text *out) {
    if (inquiry->kind == INQUIRY_NONE) {
        json_put_null(out, "inquiry");
        return;
    }
    json_open_object(out, "inquiry");
    json_put_bool(out, "is_running", search_is_running(&inquiry->search));
    json_put_bool(out, "is_whole", inquiry->is_whole);
    if (inquiry->kind == INQUIRY_ODDS) {
        json_put_string(out, "kind", "odds");
        json_put_number(out, "share", odds_share(&inquiry->odds));
        odds_write_json(&inquiry->odds, out);
    } else {
        json_put_string(out, "kind", "solutions");
        json_put_number(out, "count", inquiry->solution_count);
        json_put_number(out, "nodes", inquiry->nodes);
        json_put_number(out, "budget", DEFAULT_NODE_BUDGET);
    }
    json_close_object(out);
}

void inquiry_write_solutions(const Inquiry *inquiry, int most, Text *out) {
    json_open_array(out, NULL);
    for (int i = 0; i < min_int(inquiry->solution_count, most); i++) {
        solution_write_moves(inquiry->asked.game, &inquiry->solutions[i], NULL, out);
    }
    json_close_array(out);
}
