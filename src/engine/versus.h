// What a game adds so that two can play it against each other.
#pragma once

#include "engine/controls.h"
#include "engine/position.h"

typedef struct Play Play;

enum {
    RIVAL_LEVELS = 10,
};

// A computer player. Hosts look up "rival.<game>.<level>.name" and ".style". How it chooses its
// moves is in the game's Ai.
typedef struct {
    Millis move_ms; // from a piece's entry to its lock, on average
    int rating;
} Rival;

// How buttons bring the piece in hand to a move.
typedef struct {
    int presses;    // with the last, which drops the piece
    Button button;  // the first of them
    Millis held_ms; // how long that one stays down
    Millis drop_ms; // how long the last one takes to lock the piece
    Millis
        within_ms; // the others must come this soon, or the way may close; 0 if there is no hurry
} Steering;

typedef struct {
    int variant;
    const Rival *rivals; // RIVAL_LEVELS of them, the weakest first
    Handling bot_handling;
    // Of the move just applied, before any of it has cancelled.
    int (*attack)(const Report *report);
    // Lands as much of what is owed as may land after that move, and returns how much.
    int (*land)(Position *position, Dealer *dealer, Report *report);
    // For a player with `bot_handling`. False if the piece can no longer get there.
    bool (*find_route)(const Play *play, Move move, Steering *route);
} Versus;

// What a player in a match can tell by looking at the other board. What is owed already is in
// their own position.
typedef struct {
    Position rival;       // with its last move played out, and only the pieces on show
    Millis rival_busy_ms; // until it has a piece in hand
    Millis rival_move_ms; // how long its pieces have taken, on average
    Millis move_ms;       // how long one's own take
    int coming;           // attack that the rival has made, and that is not owed yet
    Millis ready_in_ms;   // until that, and all that is owed, can land
} Threat;

// All that a computer player is told when it must move. It holds no pointer.
typedef struct {
    int level;         // from 1
    uint64_t luck;     // different for each move and side
    Position position; // not over, and with only the pieces that a player sees
    Threat threat;
    MoveList offered; // the moves that its piece can still make; at least one
} RivalView;

// An attack first cancels what its maker owes, starting with what would land soonest.
static inline void position_cancel_garbage(Position *position, int attack) {
    position->garbage = max_int(position->garbage - attack, 0);
    position->garbage_later = min_int(position->garbage_later, position->garbage);
}

static inline int position_garbage_ready(const Position *position) {
    return position->garbage - position->garbage_later;
}
