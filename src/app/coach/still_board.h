// A position at rest with no piece in hand, on which a review shows moves and lines.
#pragma once

#include "app/controller.h"

typedef struct {
    Controller base; // its preview is the host's to set
    Session session;
} StillBoard;

void still_board_open(StillBoard *board, App *app, const Game *game, const Position *position);
