// What the parts of a running server share.
#pragma once

#include "net/rooms/server.h"
#include "platform/serving.h"

#include <libwebsockets.h>

typedef struct {
    const Serving *serving;
    ServerUrls urls;
    Server server;
    struct lws_context *context;
    int most_descriptors; // a connection beyond them is closed at once
    bool is_stopping;
    lws_sorted_usec_list_t tick;
} Station;

// libwebsockets keeps one for each connection, and starts it from {0}.
typedef struct {
    Peer *peer; // of a WebSocket
    Text body;  // of a reply that is still to be sent, after LWS_PRE bytes of room
} Visit;

static inline Station *station_of(struct lws *connection) {
    return lws_context_user(lws_get_context(connection));
}

typedef struct {
    char text[256];
} Header;

// Empty if it is missing or too long.
static inline Header header_of(struct lws *connection, enum lws_token_indexes name) {
    Header header;
    if (lws_hdr_copy(connection, header.text, sizeof header.text, name) < 0) {
        header.text[0] = '\0';
    }
    return header;
}
