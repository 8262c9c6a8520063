// A room as hosts and scripts see it. Each writes fields of the JSON object that is open in `out`.
#pragma once

#include "app/online/room_controller.h"

// As match_write_state() does, for the player's own board or else the left.
void room_write_state(const RoomController *room, Text *out);
// What a screen shows around the boards.
void room_write_status(const RoomController *room, Text *out);
// Who is there, on what terms, and how the connection stands.
void room_write_lobby(const RoomController *room, Text *out);
