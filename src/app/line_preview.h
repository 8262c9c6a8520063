// Shows a planned line on the board, one step at a time, without playing it.
#pragma once

#include "sim/session.h"

// Start from {0}, which shows nothing.
typedef struct {
    int length;
    Move line[MAX_LINE_MOVES];
    int step; // so many moves are shown as made, and any next one as a ghost
} Foresight;

// From move names with spaces between. It takes those up to the first that is no move.
Foresight foresight_read(const Game *game, Span names, int step);

// Stands in for session_draw(). A move that the player is pointing at is shown instead of the line.
void foresight_draw(const Foresight *foresight, const Session *session, Scene *scene);
