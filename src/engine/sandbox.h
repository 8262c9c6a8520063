// What the practice arena needs of a game beyond its rules: boards that no play leads to, and moves
// that were made by keys.
#pragma once

#include "engine/play.h"

typedef struct {
    // Whether the board has something that a move would have cleared: a full line, or a chain.
    bool (*is_unsettled)(const Position *position);
    // Clears it. That is no move. `report` may be null.
    void (*settle)(Position *position, Report *report);
    // Starts to show what `play->report` says that settling did. Null if there is nothing to show.
    void (*show_settling)(Play *play);
    // While a move is being shown, puts the board that is on show into the position. May be null.
    void (*take_shown_board)(const Play *play, Position *position);
    // The listed move that puts the piece where this one does. False if no keys could make the
    // move. Null if keys make only listed moves.
    bool (*find_listed)(const Position *position, Move move, Move *listed);
    // Returns the links of the chain that a stone or two would set off, or 0, and marks it in any
    // scene. May be null.
    int (*mark_ready_chain)(const Position *position, Scene *scene);
} Sandbox;
