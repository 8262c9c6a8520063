// What the screens that are lists have in common.
#pragma once

#include "hosts/terminal/draw/pen.h"
#include "hosts/terminal/terminal.h"
#include "platform/words.h"

// Draws the heading and the keys, and gives the room between them. The keys are those that choose
// and leave, with the screen's own between.
Pen sheet_begin(Terminal *terminal, const Game *game, const char *title, const KeyHelp *own,
                int own_count);

// Gives what to say of it.
Words sheet_undo_deletion(Terminal *terminal);

// As 2027-01-31 09:05, by the player's clock.
Name local_time_name(Millis date);
