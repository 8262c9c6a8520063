// Carries the bytes of the rooms' WebSockets. Each function that gives a number gives what its
// callback should return to libwebsockets.
#pragma once

#include "hosts/server/station.h"

enum {
    SOCKET_CHUNK_BYTES = 16384,
};

extern const ServerHost SOCKETS_HOST;

// Whether a request may become one: it is for the rooms, and from a page that may use them.
int sockets_confirm(struct lws *connection, const char *protocol);
int sockets_open(struct lws *connection, Visit *visit);
int sockets_send(struct lws *connection, Visit *visit);
