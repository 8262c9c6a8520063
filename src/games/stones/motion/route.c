#include "games/stones/motion/route.h"

#include "games/stones/motion/motion.h"

enum {
    PLACES = PLACEMENTS * (HIGHEST_PIVOT_ROW + 1),
};

typedef struct {
    Pair pair;
    int presses;
    Button first;
} Way;

// Breadth first.
typedef struct {
    Skyline skyline;
    bool seen[STONES_COLUMNS][HIGHEST_PIVOT_ROW + 1][CHILD_SIDES];
    int count;
    Way queue[PLACES];
} Search;

static void visit(Search *search, Way from, Pair pair, Button button) {
    bool *seen = &search->seen[pair.x][pair.y][pair.side];
    if (!*seen) {
        *seen = true;
        Button first = from.first == BUTTON_NONE ? button : from.first;
        search->queue[search->count++] = (Way){pair, from.presses + 1, first};
    }
}

// A wedged pair refuses the first turn, and flips at the second.
static void press_each_button(Search *search, Way from) {
    const Skyline *skyline = &search->skyline;
    for (int direction = -1; direction <= 1; direction += 2) {
        Pair pair = from.pair;
        if (pair_step(skyline, &pair, direction, 0)) {
            visit(search, from, pair, direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
        }
        pair = from.pair;
        if (pair_turn(skyline, &pair, direction) || pair_flip(skyline, &pair)) {
            visit(search, from, pair, direction < 0 ? BUTTON_ANTICLOCKWISE : BUTTON_CLOCKWISE);
        }
    }
    Pair lower = from.pair;
    if (pair_step(skyline, &lower, 0, -1)) {
        visit(search, from, lower, BUTTON_DOWN);
    }
}

// Soft drop locks a pair on the step after its last row.
static Millis drop_time(const Play *play, const Skyline *skyline, Pair pair) {
    int rows = pair.y - pair_touching_down(skyline, stones_move(pair.x, pair.side)).y;
    Millis row_ms = play->handling.values[SOFT_DROP_MS];
    return rows > 0 ? SOFT_DROP_DELAY_MS + (rows - 1) * row_ms : 0;
}

// Near the top a pair may rest on its way and lock there, or fall behind a column.
static Millis time_to_steer(const Play *play, const Skyline *skyline) {
    const int rows_of_leeway = 2;
    if (skyline_peak(skyline) < ENTRY_ROW - rows_of_leeway) {
        return 0;
    }
    return min_millis(PAIR_LOCK_DELAY_MS - stones_motion(play)->lock_timer_ms,
                      STONES_MOTION.time_to_event(play));
}

bool stones_find_route(const Play *play, Move move, Steering *route) {
    Search search = {.skyline = skyline_of(&stones_state(&play->position)->board)};
    visit(&search, (Way){.first = BUTTON_NONE}, stones_motion(play)->pair, BUTTON_NONE);
    for (int next = 0; next < search.count; next++) {
        Way way = search.queue[next];
        if (stones_move(way.pair.x, way.pair.side) == move) {
            Millis drop_ms = drop_time(play, &search.skyline, way.pair);
            bool is_there = way.first == BUTTON_NONE;
            *route =
                (Steering){way.presses, is_there ? BUTTON_DOWN : way.first, is_there ? drop_ms : 0,
                           drop_ms, time_to_steer(play, &search.skyline)};
            return true;
        }
        press_each_button(&search, way);
    }
    return false;
}
