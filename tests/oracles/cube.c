// The cube, one line at a time.
#include "oracles/oracle.h"

#include <stdio.h>
#include <string.h>

enum {
    AXES = 3,
    LONGEST_LINE = 4,
};

static const int64_t LARGEST_TILE = (int64_t)1 << 56;

static int cell_count(const Plain *cube) {
    return cube->width * cube->height * cube->depth;
}

// `line` holds the indexes of its cells, starting at the wall. Returns the number of merges.
static int slide_line(Plain *cube, const int *line, int length) {
    int merges = 0;
    int placed = 0;
    bool may_merge = false;
    for (int i = 0; i < length; i++) {
        int64_t tile = cube->cells[line[i]];
        if (tile == 0) {
            continue;
        }
        cube->cells[line[i]] = 0;
        if (may_merge && cube->cells[line[placed - 1]] == tile) {
            cube->cells[line[placed - 1]] = 2 * tile;
            cube->score += 2 * tile;
            merges++;
            may_merge = false;
        } else {
            cube->cells[line[placed++]] = tile;
            may_merge = tile > 0 && tile < LARGEST_TILE;
        }
    }
    return merges;
}

int cube_oracle_slide(Plain *cube, int axis, char sign) {
    int length = (int[]){cube->width, cube->height, cube->depth}[axis];
    int stride = (int[]){1, cube->width, cube->width * cube->height}[axis];
    int merges = 0;
    for (int first = 0; first < cell_count(cube); first++) {
        if (first / stride % length != 0) {
            continue;
        }
        int line[LONGEST_LINE];
        for (int i = 0; i < length; i++) {
            line[i] = first + stride * (sign == '-' ? i : length - 1 - i);
        }
        merges += slide_line(cube, line, length);
    }
    return merges;
}

static bool is_move(const Plain *cube, int axis, char sign) {
    Plain slid = *cube;
    cube_oracle_slide(&slid, axis, sign);
    return memcmp(slid.cells, cube->cells, sizeof slid.cells) != 0;
}

static bool has_move(const Plain *cube) {
    for (int axis = 0; axis < AXES; axis++) {
        if (is_move(cube, axis, '+') || is_move(cube, axis, '-')) {
            return true;
        }
    }
    return false;
}

static int64_t goal_of(const Plain *cube) {
    if (cube->depth == 4) {
        return plain_mode_is(cube, "classic") ? 8192 : 4096;
    }
    return plain_mode_is(cube, "party") ? 1024 : 2048;
}

static void play(Answer *answer, int axis, char sign) {
    Plain *cube = &answer->after;
    snprintf(answer->move, sizeof answer->move, "%c%c", "xyz"[axis], sign);
    answer_claim(answer, "merges", cube_oracle_slide(cube, axis, sign));
    int empty = 0;
    for (int64_t *cell = cube->cells; cell < cube->cells + cell_count(cube); cell++) {
        if (*cell < LASTING_GLITCH) {
            *cell = *cell + 1 == LASTING_GLITCH ? 0 : *cell + 1;
        }
        empty += *cell == 0;
        cube->won |= *cell >= goal_of(cube);
    }
    answer_claim(answer, "empty", empty);
    cube->over = empty == 0 && !has_move(cube);
}

void cube_oracle(const Plain *before, Answers *answers) {
    for (int axis = 0; axis < AXES; axis++) {
        for (const char *sign = "+-"; *sign != '\0'; sign++) {
            if (is_move(before, axis, *sign)) {
                play(answers_add(answers, before), axis, *sign);
            }
        }
    }
}
