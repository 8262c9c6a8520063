#include "games/blocks/motion/finesse.h"

#include <string.h>

enum {
    PLACES = FACINGS * BLOCKS_COLUMNS * BLOCKS_ROWS,
    SPINS = SPIN_FULL + 1,
    UNREACHED = UINT8_MAX,
};

// A breadth-first search in which each edge is one press.
typedef struct {
    const BlocksBoard *board;
    bool soft_drops;
    bool seen[FACINGS][BLOCKS_COLUMNS][BLOCKS_ROWS];
    // The presses after which a hard drop locks the piece there, with that spin.
    uint8_t presses[FACINGS][BLOCKS_COLUMNS][BLOCKS_ROWS][SPINS];
    int count;
    Piece queue[PLACES];
} Search;

static uint8_t *presses_for(Search *search, Piece piece) {
    return &search
                ->presses[canonical_facing(piece.kind, piece.facing)][piece.x][piece.y][piece.spin];
}

static void visit(Search *search, Piece piece, int presses) {
    uint8_t *fewest = presses_for(search, piece_dropped(search->board, piece));
    *fewest = (uint8_t)min_int(*fewest, presses);
    do {
        if (search->seen[piece.facing][piece.x][piece.y]) {
            return;
        }
        search->seen[piece.facing][piece.x][piece.y] = true;
        ASSERT(search->count < PLACES);
        search->queue[search->count++] = piece;
    } while (search->soft_drops && piece_step(search->board, &piece, 0, -1));
}

static void press_each_button(Search *search, Piece from, int presses) {
    for (int direction = -1; direction <= 1; direction += 2) {
        Piece piece = from;
        if (piece_step(search->board, &piece, direction, 0)) {
            visit(search, piece, presses);
            while (piece_step(search->board, &piece, direction, 0)) {
            }
            visit(search, piece, presses);
        }
        piece = from;
        if (piece_turn(search->board, &piece, direction)) {
            visit(search, piece, presses);
        }
    }
}

static void search_from(Search *search, const BlocksBoard *board, Piece start, bool soft_drops) {
    ASSERT(piece_fits(board, start));
    *search = (Search){.board = board, .soft_drops = soft_drops};
    memset(search->presses, UNREACHED, sizeof search->presses);
    visit(search, start, 0);
    for (int next = 0, presses = 1; next < search->count; presses++) {
        for (int end = search->count; next < end; next++) {
            press_each_button(search, search->queue[next], min_int(presses, UNREACHED - 1));
        }
    }
}

int finesse_fewest_presses(const BlocksBoard *board, Piece target) {
    // A soft drop can save a press by using the stack as a wall, but it is slower, and no player
    // is faulted for doing without one.
    Search search;
    search_from(&search, board, entering_piece(target.kind), false);
    if (*presses_for(&search, target) == UNREACHED) {
        search_from(&search, board, entering_piece(target.kind), true);
    }
    return *presses_for(&search, target);
}

void finesse_keep_reachable(const BlocksBoard *board, Piece piece, bool hold, bool keeps_others,
                            MoveList *moves) {
    Search search;
    search_from(&search, board, piece, true);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (move_holds(move) == hold ? *presses_for(&search, move_piece(move)) != UNREACHED
                                     : keeps_others) {
            moves->moves[kept++] = move;
        }
    }
    moves->count = kept;
}
