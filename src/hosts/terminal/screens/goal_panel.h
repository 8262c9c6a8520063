// An arena's goal beside the board, and its count of moves.
#pragma once

#include "app/practice/arena.h"
#include "hosts/terminal/draw/pen.h"
#include "platform/words.h"

void goal_panel_write(const Arena *arena, Language language, Pen *pen);
Words goal_panel_say_moves(const Arena *arena, Language language);
