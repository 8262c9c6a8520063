// The socket that a server listens on, and the addresses at which it is reached.
#pragma once

#include "platform/serving.h"

// Gives the socket, or -1.
int listener_open(const char *host, int port, ServerUrls *urls, Error *error);
