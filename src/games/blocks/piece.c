#include "games/blocks/piece.h"

bool piece_fits(const BlocksBoard *board, Piece piece) {
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        if (!blocks_is_free(board, cell.x, cell.y)) {
            return false;
        }
    }
    return true;
}

bool piece_rests(const BlocksBoard *board, Piece piece) {
    return !piece_step(board, &piece, 0, -1);
}

bool piece_step(const BlocksBoard *board, Piece *piece, int dx, int dy) {
    Piece moved = {piece->kind, piece->facing, piece->x + dx, piece->y + dy, SPIN_NONE};
    if (!piece_fits(board, moved)) {
        return false;
    }
    *piece = moved;
    return true;
}

bool piece_turn(const BlocksBoard *board, Piece *piece, int turn) {
    for (int kick = 0; kick < KICKS; kick++) {
        Cell offset = kick_offset(piece->kind, piece->facing, turn, kick);
        Piece turned = *piece;
        turned.facing = turned_facing(piece->facing, turn);
        if (piece_step(board, &turned, offset.x, offset.y)) {
            turned.spin = piece_spin(board, turned, kick == KICKS - 1);
            *piece = turned;
            return true;
        }
    }
    return false;
}

Piece piece_dropped(const BlocksBoard *board, Piece piece) {
    while (piece_step(board, &piece, 0, -1)) {
    }
    return piece;
}

Spin piece_spin(const BlocksBoard *board, Piece piece, bool by_last_kick) {
    // Clockwise, so that a T with facing f points between corners f and f + 1.
    static const Cell CORNERS[FACINGS] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    if (piece.kind != KIND_T) {
        return SPIN_NONE;
    }
    Cell inset = facing_inset(piece.kind, piece.facing);
    int blocked = 0;
    int blocked_in_front = 0;
    for (int i = 0; i < FACINGS; i++) {
        Cell corner = CORNERS[turned_facing(piece.facing, i)];
        if (!blocks_is_free(board, piece.x - inset.x + corner.x, piece.y - inset.y + corner.y)) {
            blocked++;
            blocked_in_front += i < 2;
        }
    }
    if (blocked < 3) {
        return SPIN_NONE;
    }
    return blocked_in_front == 2 || by_last_kick ? SPIN_FULL : SPIN_MINI;
}

void piece_add_cells(Piece piece, const char *name, Facts *facts) {
    Cell cells[PIECE_GRAINS];
    for (int i = 0; i < PIECE_GRAINS; i++) {
        cells[i] = piece_grain(piece, i);
    }
    facts_add_cells(facts, name, cells, PIECE_GRAINS);
}
