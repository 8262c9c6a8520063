// Nothing is dealt in a puzzle, so the sum of the tiles never changes.
#include "games/cube/rules/goal_bounds.h"

#include "games/cube/rules/rules.h"

// A tile doubles at most once a move, so those that are too small cannot help in time.
bool cube_tile_is_in_reach(const Position *position, Condition wanted, int moves) {
    ASSERT(wanted.amount >= 1);
    int power = bit_length((uint64_t)wanted.amount - 1);
    uint64_t sum = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        uint8_t content = cube_board(position)->cells[cell];
        if (is_tile(content) && content >= power - moves) {
            sum += UINT64_C(1) << content;
        }
    }
    return sum >= UINT64_C(1) << power;
}

// At best one tile is left for each binary digit of the sum, and each move halves their number.
static int most_merges(const Position *position, int moves) {
    uint64_t sum = 0;
    int tiles = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        uint8_t content = cube_board(position)->cells[cell];
        if (is_tile(content)) {
            sum += UINT64_C(1) << content;
            tiles++;
        }
    }
    int left = tiles;
    for (int move = 0; move < moves && left > 1; move++) {
        left -= left / 2;
    }
    return tiles - max_int(left, count_bits(sum));
}

bool cube_merges_are_in_reach(const Position *position, Condition wanted, int moves) {
    return most_merges(position, moves) >= wanted.amount;
}

bool cube_empty_is_in_reach(const Position *position, Condition wanted, int moves) {
    int expiring = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        uint8_t content = cube_board(position)->cells[cell];
        expiring += content > GLITCH && content - GLITCH <= moves;
    }
    int empty = count_bits(cube_empty_cells(position));
    return empty + expiring + most_merges(position, moves) >= wanted.amount;
}
