#include "games/blocks/motion/finesse.h"

#include <string.h>

enum {
    PLACES = FACINGS * BLOCKS_COLUMNS * BLOCKS_ROWS,
    SPINS = SPIN_FULL + 1,
    UNREACHED = UINT8_MAX,
};

// A search by breadth, one press at a time.
typedef struct {
    const BlocksBoard *board;
    bool soft_drops;
    bool seen[FACINGS][BLOCKS_COLUMNS][BLOCKS_ROWS];
    // The presses after which a hard drop locks the piece there, with that spin.
    uint8_t presses[FACINGS][BLOCKS_COLUMNS][BLOCKS_ROWS][SPINS];
    int count;
    Piece queue[PLACES];
} Paths;

static uint8_t *presses_for(Paths *paths, Piece piece) {
    return &paths->presses[plain_facing(piece.kind, piece.facing)][piece.x][piece.y][piece.spin];
}

static void arrive(Paths *paths, Piece piece, int presses) {
    uint8_t *fewest = presses_for(paths, piece_dropped(paths->board, piece));
    *fewest = (uint8_t)min_int(*fewest, presses);
    do {
        if (paths->seen[piece.facing][piece.x][piece.y]) {
            return;
        }
        paths->seen[piece.facing][piece.x][piece.y] = true;
        paths->queue[paths->count++] = piece;
    } while (paths->soft_drops && piece_step(paths->board, &piece, 0, -1));
}

static void press_each_button(Paths *paths, Piece from, int presses) {
    for (int direction = -1; direction <= 1; direction += 2) {
        Piece piece = from;
        if (piece_step(paths->board, &piece, direction, 0)) {
            arrive(paths, piece, presses);
            while (piece_step(paths->board, &piece, direction, 0)) {
            }
            arrive(paths, piece, presses);
        }
        piece = from;
        if (piece_turn(paths->board, &piece, direction)) {
            arrive(paths, piece, presses);
        }
    }
}

static void find_paths(Paths *paths, const BlocksBoard *board, Piece start, bool soft_drops) {
    *paths = (Paths){.board = board, .soft_drops = soft_drops};
    memset(paths->presses, UNREACHED, sizeof paths->presses);
    arrive(paths, start, 0);
    for (int next = 0, presses = 1; next < paths->count; presses++) {
        for (int end = paths->count; next < end; next++) {
            press_each_button(paths, paths->queue[next], min_int(presses, UNREACHED - 1));
        }
    }
}

int path_fewest_presses(const BlocksBoard *board, Piece target) {
    // A soft drop can save a press by using the stack as a wall, but it is slower, and no player
    // is faulted for doing without one.
    Paths paths;
    find_paths(&paths, board, entering_piece(target.kind), false);
    if (*presses_for(&paths, target) == UNREACHED) {
        find_paths(&paths, board, entering_piece(target.kind), true);
    }
    return *presses_for(&paths, target);
}

void path_keep_reachable(const BlocksBoard *board, Piece piece, bool hold, bool keeps_others,
                         MoveList *moves) {
    Paths paths;
    find_paths(&paths, board, piece, true);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (move_holds(move) == hold ? *presses_for(&paths, move_piece(move)) != UNREACHED
                                     : keeps_others) {
            moves->moves[kept++] = move;
        }
    }
    moves->count = kept;
}
