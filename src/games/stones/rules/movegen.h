// How a pair moves among the columns. Live play and the list of moves both use these steps.
#pragma once

#include "engine/facts.h"
#include "engine/position.h"
#include "games/stones/rules/board.h"

enum {
    ENTRY_COLUMN = 2,
    ENTRY_ROW = STONES_VISIBLE_ROWS - 1,
    HIGHEST_PIVOT_ROW = STONES_VISIBLE_ROWS,
    MAX_LIFTS = 8,
};

// Where the child sits, in clockwise order.
typedef enum {
    CHILD_UP,
    CHILD_RIGHT,
    CHILD_DOWN,
    CHILD_LEFT,
    CHILD_SIDES,
} ChildSide;

enum {
    PLACEMENTS = STONES_COLUMNS * CHILD_SIDES, // every Move is below this
    SKYLINE_KEYS = 1 << 2 * STONES_COLUMNS,
};

typedef struct {
    int x; // of the pivot
    int y;
    ChildSide side;
    int lifts; // how often the floor has raised it
} Pair;

// To a pair, each column is solid up to its top stone.
typedef struct {
    int heights[STONES_COLUMNS];
} Skyline;

static const Pair ENTERING_PAIR = {ENTRY_COLUMN, ENTRY_ROW, CHILD_UP, 0};

static inline Move stones_move(int x, ChildSide side) {
    return (Move)x * CHILD_SIDES + side;
}

static inline int move_column(Move move) {
    return (int)(move / CHILD_SIDES);
}

static inline ChildSide move_side(Move move) {
    return (ChildSide)(move % CHILD_SIDES);
}

static inline Cell child_offset(ChildSide side) {
    static const Cell OFFSETS[CHILD_SIDES] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return OFFSETS[side];
}

static inline Cell pair_child(Pair pair) {
    Cell offset = child_offset(pair.side);
    return (Cell){pair.x + offset.x, pair.y + offset.y};
}

ALWAYS_INLINE Skyline skyline_of(const StonesBoard *board) {
    StoneMask occupied = stones_occupied(board);
    Skyline skyline;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        skyline.heights[x] = bit_length(occupied[x]);
    }
    return skyline;
}

int skyline_peak(const Skyline *skyline);
// Encodes the top rows as a number below SKYLINE_KEYS. Skylines with the same key have the same
// placements.
int skyline_key(const Skyline *skyline);

bool pair_fits(const Skyline *skyline, Pair pair);
bool pair_rests(const Skyline *skyline, Pair pair);

// Each of these returns false, and changes nothing, if the step is refused.
bool pair_step(const Skyline *skyline, Pair *pair, int dx, int dy);
// `turn` is 1 for clockwise and -1 for anticlockwise.
bool pair_turn(const Skyline *skyline, Pair *pair, int turn);
// Swaps the halves of a pair that is wedged between two columns.
bool pair_flip(const Skyline *skyline, Pair *pair);

// Where a move's pair first touches down, before its halves part.
Pair pair_touching_down(const Skyline *skyline, Move move);

// The placements that buttons can bring an entering pair to: bit n is set for Move n.
uint32_t pair_placements(const Skyline *skyline);
// The same for a pair that is already on its way.
uint32_t pair_placements_from(const Skyline *skyline, Pair pair);
// The same, from left to right.
void pair_list_placements(const Skyline *skyline, MoveList *list);
