// Blocks, one line at a time: hold, clears, scores, attack and the end.
#include "oracles/tetromino.h"

#include <stdio.h>

enum {
    SPRINT_LINES = 40,
};

typedef struct {
    int lines;
    Twist twist;
    bool back_to_back;
    bool perfect;
    int in_a_row;
} Feat;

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
static int modern_points(Feat feat) {
    int lines = at_most(feat.lines, 4);
    int points = (int[]){0, 100, 300, 500, 800}[lines];
    if (feat.twist == FULL_TWIST) {
        points = 400 * (at_most(lines, 3) + 1);
    } else if (feat.twist == MINI_TWIST) {
        points = 100 << at_most(lines, 2);
    }
    if (feat.back_to_back) {
        points = points * 3 / 2;
    }
    if (feat.in_a_row > 1) {
        points += 50 * (feat.in_a_row - 1);
    }
    if (feat.perfect) {
        points += (int[]){0, 800, 1200, 1800, 2000}[lines];
    }
    return points;
}

static int attack_of(Feat feat) {
    if (feat.lines == 0) {
        return 0;
    }
    if (feat.perfect) {
        return 10;
    }
    int attack = feat.lines >= 4 ? 4 : feat.lines - 1;
    if (feat.twist == FULL_TWIST) {
        attack = 2 * feat.lines;
    }
    return attack + feat.back_to_back + ("001122334445"[at_most(feat.in_a_row, 12) - 1] - '0');
}

static Feat resolve(Plain *board, Twist twist) {
    Feat feat = {.lines = clear_lines(board), .twist = twist};
    if (feat.lines > 0) {
        bool difficult = feat.lines >= 4 || twist != NO_TWIST;
        feat.back_to_back = difficult && board->last_clear_was_difficult;
        feat.perfect = plain_height(board) == 0;
        feat.in_a_row = board->clears_in_a_row + 1;
        board->last_clear_was_difficult = difficult;
    }
    board->clears_in_a_row = feat.in_a_row;
    board->lines += feat.lines;
    return feat;
}

static void score(Plain *board, Feat feat) {
    if (!plain_mode_is(board, "marathon")) {
        board->score += modern_points(feat);
        return;
    }
    board->score += 100 * (((int64_t)1 << feat.lines) - 1) * board->level;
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

static void name_move(Answer *answer, const Spot *spot, char letter, bool hold) {
    int width = answer->after.width;
    int left = width;
    for (int i = 0; i < GRAINS; i++) {
        left = at_most(left, spot->cells[i] % width);
    }
    const char *suffixes[] = {"", "-mini", "-spin"};
    snprintf(answer->move, sizeof answer->move, "%s%c%d%c%d%s", hold ? "hold-" : "", letter,
             left + 1, "urdl"[spot->turns], spot -> cells[0] / width + 1, suffixes[spot->twist]);
}

static void play(Answer *answer, const Spot *spot, char letter, bool hold) {
    Plain *board = &answer->after;
    name_move(answer, spot, letter, hold);
    for (int i = 0; i < GRAINS; i++) {
        board->cells[spot->cells[i]] = (unsigned char)letter;
    }
    Feat feat = resolve(board, spot->twist);
    score(board, feat);
    board->won = plain_mode_is(board, "sprint") && board->lines >= SPRINT_LINES;
    bool shut_out = board->queue[0] != '\0' && !tetromino_can_enter(board, board->queue[0]);
    board->over = board->won || shut_out;
    answer_claim(answer, "lines", feat.lines);
    answer_claim(answer, "attack", attack_of(feat));
    answer_claim(answer, "holes", count_holes(board));
    answer_claim(answer, "height", plain_height(board));
    answer_claim(answer, "hold", hold);
}

static void place_everywhere(const Plain *board, char letter, bool hold, Answers *answers) {
    if (letter == '\0') {
        return;
    }
    Spots spots;
    tetromino_find_spots(board, letter, &spots);
    for (int i = 0; i < spots.count; i++) {
        play(answers_add(answers, board), &spots.list[i], letter, hold);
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
