// Keeps a match online in its player's history. It is stored after every round, in place of the
// rounds before, so that whatever becomes of the room no finished round is lost.
#pragma once

#include "app/online/room_controller.h"

// Brings the controller's log, and a player's history, up to the last finished round.
void room_history_keep(RoomController *room);
// Frees the log.
void room_history_forget(RoomController *room);
