#include "games/stones/rules/bench.h"

#include "games/stones/game.h"

#include <string.h>

enum {
    LONGEST_ROWS = 9,
};

// Each board's rows from the top, and then the pair that fires it, upright in the first column.
static const char *const BOARDS[LONGEST_BOARDS][LONGEST_ROWS + 1] = {
    {"GYYYBB", "GRRBGR", "GBYRBB", "RRBYBG", "RBYGGR", "GBGBBB", "RGGYYR", "RYRYBR", "YRRBBY",
     "GR"},
    {"RRGBGR", "RYRBGB", "BBRRYB", "BYYYBG", "GBRGBG", "RGYGYB", "RRGYRB", "YYYGYR", "RGBBBR",
     "RB"},
    {"BBRGYG", "BGYYGR", "RRGGYB", "RGBBYB", "GBGBGG", "GGRYRG", "BRGRBB", "BGBYGR", "RGBGGY",
     "BR"},
};

static Stone stone_named(char letter) {
    static const char COLOURS[] = "RBGY";
    return (Stone)(STONE_RED + (strchr(COLOURS, letter) - COLOURS));
}

BenchCase stones_bench_case(int index) {
    ASSERT(is_index(index, LONGEST_BOARDS));
    const char *pair = BOARDS[index][LONGEST_ROWS];
    BenchCase bench_case = {
        .mode = STONES.variants[STONES_CLASSIC].rules,
        .move = stones_move(0, CHILD_UP),
        .pair = pair_of(stone_named(pair[0]), stone_named(pair[1])),
    };
    for (int row = LONGEST_ROWS - 1; row >= 0; row--) {
        for (int x = 0; x < STONES_COLUMNS; x++) {
            stones_drop(&bench_case.board, x, stone_named(BOARDS[index][row][x]));
        }
    }
    return bench_case;
}
