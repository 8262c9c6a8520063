// Blocks, one line at a time: hold, clears, scores, attack and the end.
#include "oracles/tetromino.h"

#include <stdio.h>

enum {
    SPRINT_LINES = 40,
};

typedef struct {
    int lines;
    SpinKind spin;
    bool back_to_back;
    bool perfect;
    int in_a_row;
} LineClear;

static bool is_full(const Plain *board, int y) {
    for (int x = 0; x < board->width; x++) {
        if (plain_at(board, x, y) == 0) {
            return false;
        }
    }
    return true;
}

static int clear_lines(Plain *board) {
    int cleared = 0;
    for (int line = board->height - 1; line >= 0; line--) {
        if (!is_full(board, line)) {
            continue;
        }
        cleared++;
        for (int y = line; y < board->height; y++) {
            for (int x = 0; x < board->width; x++) {
                plain_set(board, x, y, y + 1 < board->height ? plain_at(board, x, y + 1) : 0);
            }
        }
    }
    return cleared;
}

static int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

// Full lines that were loaded can make a clear larger than the rules list. It counts as the
// largest that they do.
static int modern_points(LineClear clear) {
    int lines = at_most(clear.lines, 4);
    int points = (int[]){0, 100, 300, 500, 800}[lines];
    if (clear.spin == FULL_SPIN) {
        points = 400 * (at_most(lines, 3) + 1);
    } else if (clear.spin == MINI_SPIN) {
        points = 100 << at_most(lines, 2);
    }
    if (clear.back_to_back) {
        points = points * 3 / 2;
    }
    if (clear.in_a_row > 1) {
        points += 50 * (clear.in_a_row - 1);
    }
    if (clear.perfect) {
        points += (int[]){0, 800, 1200, 1800, 2000}[lines];
    }
    return points;
}

static int attack_of(LineClear clear) {
    if (clear.lines == 0) {
        return 0;
    }
    if (clear.perfect) {
        return 10;
    }
    int attack = clear.lines >= 4 ? 4 : clear.lines - 1;
    if (clear.spin == FULL_SPIN) {
        attack = 2 * clear.lines;
    }
    return attack + clear.back_to_back + ("001122334445"[at_most(clear.in_a_row, 12) - 1] - '0');
}

static LineClear resolve(Plain *board, SpinKind spin) {
    LineClear clear = {.lines = clear_lines(board), .spin = spin};
    if (clear.lines > 0) {
        bool difficult = clear.lines >= 4 || spin != NO_SPIN;
        clear.back_to_back = difficult && board->last_clear_was_difficult;
        clear.perfect = plain_height(board) == 0;
        clear.in_a_row = board->clears_in_a_row + 1;
        board->last_clear_was_difficult = difficult;
    }
    board->clears_in_a_row = clear.in_a_row;
    board->lines += clear.lines;
    return clear;
}

static void score(Plain *board, LineClear clear) {
    if (!plain_mode_is(board, "marathon")) {
        board->score += modern_points(clear);
        return;
    }
    board->score += 100 * (((int64_t)1 << clear.lines) - 1) * board->level;
    while (board->score >= (int64_t)1500 * (board->level + 1) * board->level) {
        board->level++;
    }
}

static int count_holes(const Plain *board) {
    int holes = 0;
    for (int x = 0; x < board->width; x++) {
        for (int y = plain_column_height(board, x) - 1; y >= 0; y--) {
            holes += plain_at(board, x, y) == 0;
        }
    }
    return holes;
}

static void name_move(Answer *answer, const RestingPlace *placement, char letter, bool hold) {
    int width = answer->after.width;
    int left = width;
    for (int i = 0; i < GRAINS; i++) {
        left = at_most(left, placement->cells[i] % width);
    }
    const char *suffixes[] = {"", "-mini", "-spin"};
    snprintf(answer->move, sizeof answer->move, "%s%c%d%c%d%s", hold ? "hold-" : "", letter,
             left + 1, "urdl"[placement->turns], placement -> cells[0] / width + 1,
             suffixes[placement->spin]);
}

static void play(Answer *answer, const RestingPlace *placement, char letter, bool hold) {
    Plain *board = &answer->after;
    name_move(answer, placement, letter, hold);
    for (int i = 0; i < GRAINS; i++) {
        board->cells[placement->cells[i]] = (unsigned char)letter;
    }
    LineClear clear = resolve(board, placement->spin);
    score(board, clear);
    board->won = plain_mode_is(board, "sprint") && board->lines >= SPRINT_LINES;
    if (plain_mode_is(board, "dig")) {
        board->won = board->garbage == 0;
        for (int x = 0; x < board->width; x++) {
            board->won &= plain_at(board, x, 0) != 'X';
        }
    }
    bool shut_out = board->queue[0] != '\0' && !tetromino_can_enter(board, board->queue[0]);
    board->over = board->won || shut_out;
    answer_claim(answer, "lines", clear.lines);
    answer_claim(answer, "attack", attack_of(clear));
    answer_claim(answer, "holes", count_holes(board));
    answer_claim(answer, "height", plain_height(board));
    answer_claim(answer, "hold", hold);
}

static void place_everywhere(const Plain *board, char letter, bool hold, Answers *answers) {
    if (letter == '\0') {
        return;
    }
    Placements placements;
    tetromino_find_placements(board, letter, &placements);
    for (int i = 0; i < placements.count; i++) {
        play(answers_add(answers, board), &placements.list[i], letter, hold);
    }
}

void blocks_oracle(const Plain *before, Answers *answers) {
    Plain board = *before;
    char current = plain_take_letter(&board);
    place_everywhere(&board, current, false, answers);
    if (current == '\0' || current == before->held) {
        return;
    }
    char other = before->held;
    if (other == '\0') {
        other = plain_take_letter(&board);
    }
    board.held = current;
    place_everywhere(&board, other, true, answers);
}
