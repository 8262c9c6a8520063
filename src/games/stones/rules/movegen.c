#include "games/stones/rules/movegen.h"

#include <string.h>

int skyline_peak(const Skyline *skyline) {
    int peak = 0;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        peak = max_int(peak, skyline->heights[x]);
    }
    return peak;
}

static bool is_free(const Skyline *skyline, int x, int y) {
    return x >= 0 && x < STONES_COLUMNS && y >= skyline->heights[x];
}

bool pair_fits(const Skyline *skyline, Pair pair) {
    Cell child = pair_child(pair);
    return pair.y <= HIGHEST_PIVOT_ROW && is_free(skyline, pair.x, pair.y) &&
           is_free(skyline, child.x, child.y);
}

bool pair_rests(const Skyline *skyline, Pair pair) {
    return !pair_step(skyline, &pair, 0, -1);
}

static bool take_if_it_fits(const Skyline *skyline, Pair *pair, Pair wanted) {
    bool fits = pair_fits(skyline, wanted);
    if (fits) {
        *pair = wanted;
    }
    return fits;
}

bool pair_step(const Skyline *skyline, Pair *pair, int dx, int dy) {
    Pair moved = {pair->x + dx, pair->y + dy, pair->side, pair->lifts};
    return take_if_it_fits(skyline, pair, moved);
}

static ChildSide turned_side(ChildSide side, int quarters) {
    return (ChildSide)(((int)side + quarters + CHILD_SIDES) % CHILD_SIDES);
}

bool pair_turn(const Skyline *skyline, Pair *pair, int turn) {
    ASSERT(turn == 1 || turn == -1);
    Pair turned = *pair;
    turned.side = turned_side(pair->side, turn);
    if (take_if_it_fits(skyline, pair, turned)) {
        return true;
    }
    Cell blocked = child_offset(turned.side);
    turned.x -= blocked.x;
    turned.y -= blocked.y;
    turned.lifts += turned.side == CHILD_DOWN;
    return turned.lifts <= MAX_LIFTS && take_if_it_fits(skyline, pair, turned);
}

bool pair_flip(const Skyline *skyline, Pair *pair) {
    if (is_free(skyline, pair->x - 1, pair->y) || is_free(skyline, pair->x + 1, pair->y)) {
        return false;
    }
    Cell child = pair_child(*pair);
    Pair flipped = {child.x, child.y, turned_side(pair->side, 2), pair->lifts};
    return take_if_it_fits(skyline, pair, flipped);
}

Pair pair_touching_down(const Skyline *skyline, Move move) {
    ASSERT(move < PLACEMENTS);
    int x = move_column(move);
    ASSERT(is_index(x + child_offset(move_side(move)).x, STONES_COLUMNS));
    Cell offset = child_offset(move_side(move));
    int y = max_int(skyline->heights[x], skyline->heights[x + offset.x] - offset.y);
    return (Pair){x, y, move_side(move), 0};
}

typedef struct {
    const Skyline *skyline;
    uint8_t fewest_lifts[STONES_COLUMNS][HIGHEST_PIVOT_ROW + 1][CHILD_SIDES];
    uint32_t placements; // bit n is set if Move n was reached
} Search;

static void explore(Search *search, Pair pair) {
    uint8_t *fewest = &search->fewest_lifts[pair.x][pair.y][pair.side];
    if (*fewest <= pair.lifts) {
        return;
    }
    *fewest = (uint8_t)pair.lifts;
    search->placements |= 1U << stones_move(pair.x, pair.side);
    for (int direction = -1; direction <= 1; direction += 2) {
        Pair shifted = pair;
        if (pair_step(search->skyline, &shifted, direction, 0)) {
            explore(search, shifted);
        }
        Pair turned = pair;
        if (pair_turn(search->skyline, &turned, direction) || pair_flip(search->skyline, &turned)) {
            explore(search, turned);
        }
    }
    if (pair_step(search->skyline, &pair, 0, -1)) {
        explore(search, pair);
    }
}

uint32_t pair_placements_from(const Skyline *skyline, Pair pair) {
    Search search = {.skyline = skyline};
    memset(search.fewest_lifts, UINT8_MAX, sizeof search.fewest_lifts);
    if (pair_fits(skyline, pair)) {
        explore(&search, pair);
    }
    return search.placements;
}

// A column that is lower than this neither stops nor lifts a pair on its way across.
static int height_that_matters(const Skyline *skyline, int x) {
    return max_int(skyline->heights[x], ENTRY_ROW - 1);
}

int skyline_key(const Skyline *skyline) {
    int key = 0;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        key = key << 2 | (height_that_matters(skyline, x) - (ENTRY_ROW - 1));
    }
    ASSERT(is_index(key, SKYLINE_KEYS));
    return key;
}

uint32_t pair_placements(const Skyline *skyline) {
    // With the entry row clear, only the two placements that hang over a wall are out of reach.
    if (skyline_peak(skyline) <= ENTRY_ROW) {
        uint32_t all = (1U << PLACEMENTS) - 1;
        return all & ~(1U << stones_move(0, CHILD_LEFT)) &
               ~(1U << stones_move(STONES_COLUMNS - 1, CHILD_RIGHT));
    }
    Skyline raised;
    for (int x = 0; x < STONES_COLUMNS; x++) {
        raised.heights[x] = height_that_matters(skyline, x);
    }
    return pair_placements_from(&raised, ENTERING_PAIR);
}

void pair_list_placements(const Skyline *skyline, MoveList *list) {
    list->count = 0;
    for (uint32_t left = pair_placements(skyline); left != 0; left &= left - 1) {
        list->moves[list->count++] = (Move)lowest_bit(left);
    }
}
