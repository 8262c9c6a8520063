// Keeps a seat's session in step with its side of the match.
#pragma once

#include "app/versus/match_controller.h"

// For the round that the log has got to. It has not started.
void seat_open_round(Seat *seat, Millis now);
// With the countdown, and any direction that is held.
void seat_start_round(Seat *seat, const KeysDown *keys, Millis now);
// Paused where a saved round stopped, with nothing held.
void seat_take_up(Seat *seat, Millis now);

// Copies the side's run, having played its sounds and noted any attack.
void seat_follow(Seat *seat);
// The round is over. A chain that is under way is still shown, but nothing more falls.
void seat_halt(Seat *seat);
void seat_linger(Seat *seat, Millis time);

bool seat_is_person(const Seat *seat);
