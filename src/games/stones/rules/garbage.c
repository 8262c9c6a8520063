#include "games/stones/rules/garbage.h"

StoneMask stones_drop_nuisance(StonesBoard *board, int rows, int count, Random *random) {
    ASSERT(count <= MOST_NUISANCE_A_FALL && stones_is_settled(board));
    uint8_t columns[STONES_COLUMNS] = {0, 1, 2, 3, 4, 5};
    random_shuffle(random, columns, STONES_COLUMNS);
    StoneMask before = stones_occupied(board);
    for (int i = 0; i < count; i++) {
        stones_drop(board, columns[i % STONES_COLUMNS], STONE_NUISANCE);
        stones_keep(board, mask_of_rows_below(rows));
    }
    return stones_occupied(board) & ~before;
}
