#include "games/blocks/motion/finesse.h"

#include <string.h>

enum {
    PLACES = FACINGS * BLOCKS_COLUMNS * BLOCKS_ROWS,
    SPINS = SPIN_FULL + 1,
    UNREACHED = UINT8_MAX,
    START = -1,
};

// The last keystroke of a way, and the place in the queue from which it was made.
typedef struct {
    Keystroke key;
    int16_t from; // START where there is no keystroke
} Step;

typedef struct {
    uint8_t presses;
    Step last;
} Way;

// A breadth-first search in which each edge is one press.
typedef struct {
    const BlocksBoard *board;
    bool half_turns;
    bool soft_drops;
    bool taps_only; // no direction is held
    bool seen[FACINGS][BLOCKS_COLUMNS][BLOCKS_ROWS];
    // The way after which a hard drop locks the piece there, with that spin.
    Way ways[FACINGS][BLOCKS_COLUMNS][BLOCKS_ROWS][SPINS];
    int count;
    Piece queue[PLACES];
    Step steps[PLACES];
} Search;

static Way *way_to(Search *search, Piece piece) {
    return &search->ways[canonical_facing(piece.kind, piece.facing)][piece.x][piece.y][piece.spin];
}

static bool is_reached(Search *search, Piece piece) {
    return way_to(search, piece)->presses != UNREACHED;
}

static void visit(Search *search, Piece piece, int presses, Step step) {
    Way *way = way_to(search, piece_dropped(search->board, piece));
    if (presses < way->presses) {
        *way = (Way){(uint8_t)presses, step};
    }
    int top = search->count;
    do {
        if (search->seen[piece.facing][piece.x][piece.y]) {
            return;
        }
        search->seen[piece.facing][piece.x][piece.y] = true;
        ASSERT(search->count < PLACES);
        search->steps[search->count] = step;
        search->queue[search->count++] = piece;
        step = (Step){{BUTTON_DOWN, false}, (int16_t)top};
    } while (search->soft_drops && piece_step(search->board, &piece, 0, -1));
}

static void press_turn(Search *search, int from, int presses, Button button, int turn) {
    Piece piece = search->queue[from];
    if (piece_turn(search->board, &piece, turn)) {
        visit(search, piece, presses, (Step){{(uint8_t)button, false}, (int16_t)from});
    }
}

static void press_each_button(Search *search, int from, int presses) {
    for (int direction = -1; direction <= 1; direction += 2) {
        Step step = {{direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT, false}, (int16_t)from};
        Piece piece = search->queue[from];
        if (piece_step(search->board, &piece, direction, 0)) {
            visit(search, piece, presses, step);
            while (!search->taps_only && piece_step(search->board, &piece, direction, 0)) {
                step.key.is_held = true;
            }
            visit(search, piece, presses, step);
        }
        Button button = direction < 0 ? BUTTON_ANTICLOCKWISE : BUTTON_CLOCKWISE;
        press_turn(search, from, presses, button, direction);
    }
    if (search->half_turns) {
        press_turn(search, from, presses, BUTTON_HALF_TURN, HALF_TURN);
    }
}

static void search_from(Search *search, const Position *position, Piece start, bool soft_drops,
                        bool taps_only) {
    const BlocksBoard *board = &blocks_state(position)->board;
    ASSERT(piece_fits(board, start));
    *search = (Search){.board = board,
                       .half_turns = position->half_turns,
                       .soft_drops = soft_drops,
                       .taps_only = taps_only};
    memset(search->ways, UNREACHED, sizeof search->ways);
    visit(search, start, 0, (Step){.from = START});
    for (int next = 0, presses = 1; next < search->count; presses++) {
        for (int end = search->count; next < end; next++) {
            press_each_button(search, next, min_int(presses, UNREACHED - 1));
        }
    }
}

static Keystrokes keystrokes_of(const Search *search, Step last) {
    Keystrokes keys = {0};
    for (Step step = last; step.from != START; step = search->steps[step.from]) {
        if (keys.count == MAX_KEYSTROKES) {
            return (Keystrokes){0};
        }
        memmove(keys.list + 1, keys.list, (size_t)keys.count++ * sizeof(Keystroke));
        keys.list[0] = step.key;
    }
    return keys;
}

// A soft drop can save a press by using the stack as a wall, but it is slower, and no player is
// faulted for doing without one.
static void search_for(Search *search, const Position *position, Piece start, Piece target,
                       bool taps_only) {
    search_from(search, position, start, false, taps_only);
    if (!is_reached(search, target)) {
        search_from(search, position, start, true, taps_only);
    }
}

bool finesse_find_route(const Position *position, Piece piece, Piece target, Steering *route) {
    Search search;
    search_for(&search, position, piece, target, true);
    if (!is_reached(&search, target)) {
        return false;
    }
    *route = (Steering){.presses = 1, .button = BUTTON_DROP};
    int line = 0; // that the step ends on
    for (Step step = way_to(&search, target)->last; step.from != START;
         step = search.steps[step.from]) {
        route->presses++;
        route->button = (Button)step.key.button;
        // The press itself falls a line, and each millisecond another.
        route->held_ms = route->button == BUTTON_DOWN ? search.queue[step.from].y - line - 1 : 0;
        line = search.queue[step.from].y;
    }
    return true;
}

int finesse_fewest_presses(const Position *position, Piece target, Keystrokes *keys) {
    Search search;
    search_for(&search, position, entering_piece(target.kind), target, false);
    const Way *way = way_to(&search, target);
    *keys = is_reached(&search, target) ? keystrokes_of(&search, way->last) : (Keystrokes){0};
    return way->presses;
}

void finesse_keep_reachable(const Position *position, Piece piece, bool hold, bool keeps_others,
                            MoveList *moves) {
    Search search;
    search_from(&search, position, piece, true, false);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (move_holds(move) == hold ? is_reached(&search, move_piece(move)) : keeps_others) {
            moves->moves[kept++] = move;
        }
    }
    moves->count = kept;
}
