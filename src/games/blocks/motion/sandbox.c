// Clears the full lines of a loaded board, and knows which moves the keys can make.
#include "games/blocks/motion/sandbox.h"

#include "games/blocks/rules/rules.h"

static Lines full_lines(const Position *position) {
    return plane_full_lines(&blocks_state(position)->board.filled, BANDS);
}

static bool is_unsettled(const Position *position) {
    return full_lines(position) != 0;
}

static void settle(Position *position, Report *report) {
    (void)report;
    BlocksBoard board = blocks_state(position)->board;
    Kinds bag = blocks_bag_left(position);
    blocks_remove_lines(&board, full_lines(position));
    blocks_set_board(position, &board, blocks_state(position)->held);
    blocks_set_bag(position, bag);
}

// A place is listed once, with its best spin, and a hold for a piece of the same kind is left out.
static bool find_listed(const Position *position, Move move, Move *listed) {
    MoveList list;
    BLOCKS_RULES.list_moves(position, MOVES_ALL, &list);
    bool is_twin = list.count > 0 && blocks_state(position)->held == queue_at(&position->queue, 0);
    for (Piece piece = move_piece(move); piece.spin <= SPIN_FULL; piece.spin++) {
        *listed = blocks_move(piece, move_holds(move) && !is_twin);
        if (move_list_has(&list, *listed)) {
            return true;
        }
    }
    return false;
}

const Sandbox BLOCKS_SANDBOX = {
    .is_unsettled = is_unsettled,
    .settle = settle,
    .find_listed = find_listed,
};
