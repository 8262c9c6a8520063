// A game's positions and moves in the terms of the Tetris Bot Protocol (TBP). The messages
// themselves are in platform/tbp.
#pragma once

#include "engine/game.h"

enum {
    TBP_COLUMNS = 10,
    TBP_ROWS = 40,
    TBP_KINDS = 7,
    TBP_GARBAGE = TBP_KINDS,
    TBP_NOTHING, // in a cell, or on hold
    TBP_MOST_COMBO = 9999,
};

// The letter of each kind of piece, and then that of garbage.
#define TBP_LETTERS "IOTSZJLG"

typedef struct {
    int kind;
    int orientation; // quarter turns clockwise from north
    int x;           // of the piece's centre
    int y;
    int spin; // none, mini or full
} TbpMove;

typedef struct {
    uint8_t board[TBP_ROWS][TBP_COLUMNS]; // from the floor up
    int hold;
    Queue queue;
    unsigned bag; // bit k: kind k is in it after the last of the queue; 0 if that is not known
    int combo;
    bool back_to_back;
} TbpState;

typedef struct {
    const Game *game;
    TbpState (*describe)(const Position *position);
    // In the mode for matches.
    Position (*set_up)(const TbpState *state);
    TbpMove (*locate)(Move move);
    // Lists the legal moves that the protocol can tell apart. It infers a hold from the piece.
    void (*list_moves)(const Position *position, MoveList *list);
    // The legal move that fills the same cells, whatever its spin. False if there is none.
    bool (*find_move)(const Position *position, TbpMove named, Move *move);
    // Plays a move that rests on the board, though only another game's rules may reach it. False,
    // with nothing changed, if it does not rest, or its piece is not at hand.
    bool (*follow)(Position *position, TbpMove named);
    // The queue must have room.
    void (*add_piece)(Position *position, int kind);
} TbpGame;
