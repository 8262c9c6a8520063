#include "games/blocks/rules/piece.h"

bool plane_fits(const Plane *filled, Piece piece) {
    for (int i = 0; i < PIECE_GRAINS; i++) {
        Cell cell = piece_grain(piece, i);
        if (!plane_is_free(filled, cell.x, cell.y)) {
            return false;
        }
    }
    return true;
}

bool piece_fits(const BlocksBoard *board, Piece piece) {
    return plane_fits(&board->filled, piece);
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

COMPACT static Spin piece_spin(const BlocksBoard *board, Piece piece, bool by_last_kick) {
    if (piece.kind != KIND_T) {
        return SPIN_NONE;
    }
    Plane free_cells = plane_inverse(&board->filled);
    Corners corners = blocked_corners(&free_cells, piece.facing, piece.y / BAND_ROWS);
    return corners_spin(corners, band_bit(piece.x, piece.y), by_last_kick);
}

bool piece_turn(const BlocksBoard *board, Piece *piece, int turn) {
    ASSERT(turn == 1 || turn == -1 || turn == HALF_TURN);
    for (int kick = 0; kick < kick_count(turn); kick++) {
        Cell offset = kick_offset(piece->kind, piece->facing, turn, kick);
        Piece turned = *piece;
        turned.facing = turned_facing(piece->facing, turn);
        if (piece_step(board, &turned, offset.x, offset.y)) {
            turned.spin = piece_spin(board, turned, is_last_kick(turn, kick));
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

void piece_add_cells(Piece piece, const char *name, Facts *facts) {
    Cell cells[PIECE_GRAINS];
    for (int i = 0; i < PIECE_GRAINS; i++) {
        cells[i] = piece_grain(piece, i);
    }
    facts_add_cells(facts, name, cells, PIECE_GRAINS);
}
