// The part of a client that plays a round, for the part that talks to the server.
#pragma once

#include "net/client.h"

// For the transcript's last round, as far as it has got. It is stopped.
void client_round_begin(Client *client, Millis now);
// Replaces its transcript with the server's, but keeps inputs of its own that were lost on the way.
void client_round_adopt(Client *client, Millis now);
// Lets go of every button, and sends what is waiting.
void client_round_stop(Client *client, Side held_for, Millis deadline);
void client_round_advance(Client *client, Millis now);
