// What a player's page stores, so that it can go on after a reload or after the server has
// restarted: a line with the room's code and the key of its seat, and then its claim.
#pragma once

#include "net/client.h"

// Nothing for a watcher.
void ticket_write(const Client *client, Text *out);

// These are for a client that has just been opened. What is damaged, or for another room, is
// ignored.
void ticket_read(Client *client, Span ticket);
// The first lines of other tabs' tickets, the latest first. It takes such a seat if its tab has
// gone.
void ticket_read_spares(Client *client, Span lines);
