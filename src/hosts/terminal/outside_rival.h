// An outside bot as the right side of a match. It is served between keys, and never waited for.
#pragma once

#include "app/versus/match_controller.h"
#include "platform/tbp/client.h"

// Start from {0} with the options set. If their command is null there is no bot, and nothing here
// does anything.
typedef struct {
    TbpOptions options;
    TbpClient *client; // null until a move is needed, and again after a forfeit
    bool is_asked;
    RivalView view; // that it was asked about
    Name name;      // as it gives it; empty until then
} OutsideRival;

// Passes on any question and any answer. True, with the cause, if it has just forfeited the round.
// The next round starts it afresh.
bool outside_rival_serve(OutsideRival *rival, MatchController *match, Millis now, Error *cause);

// It needs serving when this file is readable, or after this long. They may be NO_FILE and NEVER.
int outside_rival_file(const OutsideRival *rival);
Millis outside_rival_time_to_wake(const OutsideRival *rival, Millis now);

// Ends its process.
void outside_rival_close(OutsideRival *rival);
