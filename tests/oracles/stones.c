// Stones, one cell at a time. The board that it is given has room above the rows that are kept.
#include "oracles/oracle.h"

#include <stdio.h>

enum {
    COLUMNS = 6,
    THIRD_COLUMN = 2,
    ROW_12 = 11,
    ROW_13 = 12,
    SIDES = 4,
    DOWN = 2,
    MOST_LIFTS = 8,
    NUISANCE = 'X',
};

static bool is_classic(const Plain *board) {
    return plain_mode_is(board, "classic") || plain_mode_is(board, "versus");
}

// Up, right, down and left.
static const int DX[SIDES] = {0, 1, 0, -1};
static const int DY[SIDES] = {1, 0, -1, 0};

typedef struct {
    int heights[COLUMNS];
    bool seen[COLUMNS][ROW_13 + 1][SIDES][MOST_LIFTS + 1];
    bool reached[COLUMNS][SIDES];
} MoveSearch;

static bool is_open(const MoveSearch *search, int x, int y) {
    return x >= 0 && x < COLUMNS && y >= search->heights[x];
}

static void visit(MoveSearch *search, int x, int y, int side, int lifts) {
    bool fits = is_open(search, x, y) && is_open(search, x + DX[side], y + DY[side]);
    if (!fits || y > ROW_13 || lifts > MOST_LIFTS || search->seen[x][y][side][lifts]) {
        return;
    }
    search->seen[x][y][side][lifts] = true;
    search->reached[x][side] = true;
    visit(search, x - 1, y, side, lifts);
    visit(search, x + 1, y, side, lifts);
    visit(search, x, y - 1, side, lifts);
    for (int quarters = 1; quarters < SIDES; quarters += 2) {
        int next = (side + quarters) % SIDES;
        if (is_open(search, x + DX[next], y + DY[next])) {
            visit(search, x, y, next, lifts);
        } else {
            visit(search, x - DX[next], y - DY[next], next, lifts + (next == DOWN));
        }
    }
    bool wedged = !is_open(search, x - 1, y) && !is_open(search, x + 1, y);
    if (wedged) {
        visit(search, x, y + DY[side], (side + 2) % SIDES, lifts);
    }
}

static void let_fall(Plain *board) {
    for (int x = 0; x < COLUMNS; x++) {
        int floor = 0;
        for (int y = 0; y < board->height; y++) {
            int64_t stone = plain_at(board, x, y);
            if (stone != 0) {
                plain_set(board, x, y, 0);
                plain_set(board, x, floor++, stone);
            }
        }
    }
}

static void drop(Plain *board, int x, char stone) {
    plain_set(board, x, plain_column_height(board, x), stone);
}

static void land(Plain *board, int x, int side) {
    char pivot = plain_take_letter(board);
    char child = plain_take_letter(board);
    let_fall(board);
    if (side == DOWN) {
        drop(board, x, child);
        drop(board, x, pivot);
    } else {
        drop(board, x, pivot);
        drop(board, x + DX[side], child);
    }
    int rows_kept = is_classic(board) ? ROW_13 + 1 : ROW_12 + 1;
    for (int i = rows_kept * COLUMNS; i < board->height * COLUMNS; i++) {
        board->cells[i] = 0;
    }
}

typedef struct {
    bool at[COLUMNS][ROW_12 + 1];
} CellSet;

static bool is_visible(int x, int y) {
    return x >= 0 && x < COLUMNS && y >= 0 && y <= ROW_12;
}

static int flood(const Plain *board, int x, int y, int64_t colour, CellSet *marks) {
    if (!is_visible(x, y) || marks->at[x][y] || plain_at(board, x, y) != colour) {
        return 0;
    }
    marks->at[x][y] = true;
    int size = 1;
    for (int side = 0; side < SIDES; side++) {
        size += flood(board, x + DX[side], y + DY[side], colour, marks);
    }
    return size;
}

typedef struct {
    CellSet marks;
    int stones;
    int colours;
    int group_bonus;
} Pop;

static int bonus_for_group(int size) {
    if (size >= 11) {
        return 10;
    }
    return size >= 5 ? size - 3 : 0;
}

static Pop find_groups(const Plain *board, int smallest) {
    Pop pop = {0};
    for (const char *colour = "RBGYP"; *colour != '\0'; colour++) {
        int stones_before = pop.stones;
        for (int x = 0; x < COLUMNS; x++) {
            for (int y = 0; y <= ROW_12; y++) {
                CellSet grown = pop.marks;
                int size = flood(board, x, y, *colour, &grown);
                if (size >= smallest) {
                    pop.marks = grown;
                    pop.stones += size;
                    pop.group_bonus += bonus_for_group(size);
                }
            }
        }
        pop.colours += pop.stones > stones_before;
    }
    return pop;
}

static void remove_stone(Plain *board, int x, int y) {
    plain_set(board, x, y, 0);
    for (int side = 0; side < SIDES; side++) {
        int beside_x = x + DX[side];
        int beside_y = y + DY[side];
        if (is_visible(beside_x, beside_y) && plain_at(board, beside_x, beside_y) == NUISANCE) {
            plain_set(board, beside_x, beside_y, 0);
        }
    }
}

static int classic_multiplier(const Pop *pop, int link) {
    int power = 0;
    for (int k = 2; k <= link; k++) {
        if (k == 2) {
            power = 8;
        } else {
            power = k <= 5 ? 2 * power : power + 32;
        }
    }
    int colour_bonus = pop->colours == 1 ? 0 : 3 << (pop->colours - 2);
    int sum = power + colour_bonus + pop->group_bonus;
    if (sum < 1) {
        return 1;
    }
    return sum > 999 ? 999 : sum;
}

// Returns the number of stones that link `link`, from 1, clears.
static int play_link(Plain *board, int link) {
    bool classic = is_classic(board);
    Pop pop = find_groups(board, classic ? 4 : 3);
    if (pop.stones == 0) {
        return 0;
    }
    for (int x = 0; x < COLUMNS; x++) {
        for (int y = 0; y <= ROW_12; y++) {
            if (pop.marks.at[x][y]) {
                remove_stone(board, x, y);
            }
        }
    }
    let_fall(board);
    int64_t multiplier = classic ? classic_multiplier(&pop, link) : (int64_t)1 << (link - 1);
    board->score += multiplier * pop.stones * 10;
    return pop.stones;
}

static void play(Answer *answer, int x, int side) {
    Plain *board = &answer->after;
    bool classic = is_classic(board);
    snprintf(answer->move, sizeof answer->move, "%d%c", x + 1, "urdl"[side]);
    land(board, x, side);
    board->over = !classic && plain_height(board) > ROW_12;
    int chain = 0;
    int cleared = 0;
    while (!board->over) {
        int stones = play_link(board, chain + 1);
        if (stones == 0) {
            break;
        }
        chain++;
        cleared += stones;
    }
    if (classic) {
        board->over = plain_at(board, THIRD_COLUMN, ROW_12) != 0;
    }
    answer_claim(answer, "chain", chain);
    answer_claim(answer, "cleared", cleared);
    answer_claim(answer, "height", plain_height(board));
}

void stones_oracle(const Plain *before, Answers *answers) {
    MoveSearch search = {0};
    for (int x = 0; x < COLUMNS; x++) {
        search.heights[x] = plain_column_height(before, x);
    }
    visit(&search, THIRD_COLUMN, ROW_12, 0, 0);
    for (int x = 0; x < COLUMNS; x++) {
        for (int side = 0; side < SIDES; side++) {
            if (search.reached[x][side] && before->queue[0] != '\0') {
                play(answers_add(answers, before), x, side);
            }
        }
    }
}
