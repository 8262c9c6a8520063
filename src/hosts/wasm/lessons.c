// The lessons and the solver, which need no table. The caller releases each string.
#include "practice/lessons.h"
#include "base/json.h"
#include "hosts/wasm/export.h"
#include "practice/solve.h"

#include <string.h>

char *EXPORT(lessons)(void) {
    Text out = {0};
    json_open_array(&out, NULL);
    for (int i = 0; i < LESSON_COUNT; i++) {
        json_open_object(&out, NULL);
        lesson_write_json(i, &out);
        json_close_object(&out);
    }
    json_close_array(&out);
    return out.data;
}

// The four numbers are the tallies of a GoalProgress.
char *EXPORT(solve)(const char *text, double first, double second, double third, double fourth) {
    GoalProgress progress = {{(int64_t)first, (int64_t)second, (int64_t)third, (int64_t)fourth}};
    Puzzle puzzle;
    Error error;
    Text out = {0};
    json_open_object(&out, NULL);
    if (puzzle_read(text, strlen(text), &puzzle, &error)) {
        Solution solution = solve_puzzle(&puzzle, &progress, DEFAULT_NODE_BUDGET);
        solution_write_json(puzzle.game, &solution, &out);
    } else {
        error_write_json(&error, &out);
    }
    json_close_object(&out);
    return out.data;
}
