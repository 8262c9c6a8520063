// The cube's expectimax search, which values each move by the average over what may be dealt.
#pragma once

#include "engine/ai.h"
#include "games/cube/rules/rules.h"

enum {
    // The value of a plan that ends on a board as good as the best that is one slide away. A plan
    // that is sure to lose is worth 0, so a risk of 1% costs about a hundredth of this.
    SAFE_VALUE = 250000,
};

// An entry of the flat board's transposition table.
typedef struct {
    uint64_t key; // of the board and the depth
    int64_t value;
} TableEntry;

// How many table entries a search with this budget keeps in its workspace. A power of two.
static inline size_t cube_table_size(int64_t nodes) {
    enum {
        NODES_AN_ENTRY = 4,
        MOST_TABLE_BITS = 20
    };
    return (size_t)1 << min_int(bit_length((uint64_t)nodes / NODES_AN_ENTRY), MOST_TABLE_BITS);
}

typedef struct {
    // A node is one board, with all its slides made and evaluated.
    void (*search)(const SearchParams *params, Ranking *ranking);
} CubeSearch;

DECLARE_TUNED(CubeSearch, CUBE_SEARCH);
