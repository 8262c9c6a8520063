// Blocks in the terms of the Tetris Bot Protocol, which places a piece by its centre.
#include "games/blocks/game.h"
#include "games/blocks/rules/rules.h"

_Static_assert((int)TBP_COLUMNS == BLOCKS_COLUMNS && (int)TBP_ROWS == BLOCKS_ROWS, "one board");
_Static_assert((int)TBP_GARBAGE == KIND_GARBAGE && (int)TBP_NOTHING == KIND_NONE, "one numbering");

static TbpState describe(const Position *position) {
    const BlocksState *state = blocks_state(position);
    TbpState described = {
        .hold = (int)state->held,
        .queue = position->queue,
        .bag = blocks_bag_left(position),
        .combo = state->combo_length,
        .back_to_back = state->difficult,
    };
    for (int y = 0; y < BLOCKS_ROWS; y++) {
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            described.board[y][x] = (uint8_t)blocks_at(&state->board, x, y);
        }
    }
    return described;
}

static Position set_up(const TbpState *state) {
    BlocksBoard board = {0};
    for (int y = 0; y < BLOCKS_ROWS; y++) {
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            if (state->board[y][x] != TBP_NOTHING) {
                blocks_put(&board, x, y, state->board[y][x]);
            }
        }
    }
    Position position = game_start(&BLOCKS, BLOCKS_VERSUS_VARIANT, 1);
    position.queue = state->queue;
    blocks_set_board(&position, &board, (Kind)state->hold);
    blocks_set_combo(&position, state->combo, state->back_to_back);
    blocks_set_bag(&position, state->bag != 0 ? (Kinds)state->bag : FULL_BAG);
    return position;
}

// The grain that a piece turns about, from the piece's position.
static Cell centre_of(Kind kind, Facing facing) {
    static const Cell OF_I[FACINGS] = {{1, 0}, {0, 2}, {2, 0}, {0, 1}};
    static const Cell OF_O[FACINGS] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    if (kind == KIND_I || kind == KIND_O) {
        return kind == KIND_I ? OF_I[facing] : OF_O[facing];
    }
    Cell inset = facing_inset(kind, facing);
    return (Cell){1 - inset.x, 1 - inset.y};
}

static TbpMove locate(Move move) {
    Piece piece = move_piece(move);
    Cell centre = centre_of(piece.kind, piece.facing);
    return (TbpMove){(int)piece.kind, (int)piece.facing, piece.x + centre.x, piece.y + centre.y,
                     (int)piece.spin};
}

// Only a T spins here.
static Piece piece_named(TbpMove named) {
    Kind kind = (Kind)named.kind;
    Cell centre = centre_of(kind, (Facing)named.orientation);
    return (Piece){kind, canonical_facing(kind, (Facing)named.orientation), named.x - centre.x,
                   named.y - centre.y, kind == KIND_T ? (Spin)named.spin : SPIN_NONE};
}

static void list_moves(const Position *position, MoveList *list) {
    bool hold_is_alike = position->queue.length > 0 &&
                         blocks_piece_after_hold(position) == queue_at(&position->queue, 0);
    BLOCKS_RULES.list_moves(position, hold_is_alike ? MOVES_WITHOUT_HOLD : MOVES_ALL, list);
}

static bool find_move(const Position *position, TbpMove named, Move *move) {
    Piece wanted = piece_named(named);
    MoveList legal;
    list_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Piece piece = move_piece(legal.moves[i]);
        if (piece.kind == wanted.kind && piece.facing == wanted.facing && piece.x == wanted.x &&
            piece.y == wanted.y) {
            *move = legal.moves[i];
            return true;
        }
    }
    return false;
}

static bool follow(Position *position, TbpMove named) {
    if (position->queue.length == 0) {
        return false;
    }
    Piece piece = piece_named(named);
    Position next = *position;
    if (piece.kind != queue_at(&next.queue, 0)) {
        blocks_hold(&next);
    }
    const BlocksBoard *board = &blocks_state(&next)->board;
    if (next.queue.length == 0 || piece.kind != queue_at(&next.queue, 0) ||
        !piece_fits(board, piece) || !piece_rests(board, piece)) {
        return false;
    }
    // The front end may let a piece enter where these rules would not.
    next.over = false;
    BLOCKS_RULES.apply(&next, blocks_move(piece, false), NULL);
    *position = next;
    return true;
}

static void add_piece(Position *position, int kind) {
    // Whether the game is over depends on the piece in hand, which may be this one.
    position->over = false;
    blocks_add_piece(position, (Kind)kind);
}

const TbpGame BLOCKS_TBP = {
    .game = &BLOCKS,
    .describe = describe,
    .set_up = set_up,
    .locate = locate,
    .list_moves = list_moves,
    .find_move = find_move,
    .follow = follow,
    .add_piece = add_piece,
};
