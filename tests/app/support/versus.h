// A player in a match, with a countdown of one second.
#pragma once

#include "app/support/player.h"
#include "app/versus/match_controller.h"

MatchController *versus_open(const char *game, const char *against, const char *wins);
// Takes up the match of this save, if it can.
MatchController *versus_resume(MatchRequestText text, const char *save);
void versus_leave(MatchController *match);
Controller *versus_seat(MatchController *match, Side side);
// With the rival's mind answering in each frame.
void versus_wait(MatchController *match, Millis time);
void versus_lose_round(MatchController *match, Side side);
void versus_lose_match(MatchController *match, Side side);
