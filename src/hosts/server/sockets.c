#include "hosts/server/sockets.h"

#include "platform/environment.h"

#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum {
    FAREWELL_SECONDS = 3, // for a peer to read why it is refused
};

static uint64_t secret_number(void) {
    uint64_t number = 0;
    // A secret that could be guessed would be worse than no server.
    if (getentropy(&number, sizeof number) != 0) {
        abort();
    }
    return number;
}

static void wake(Peer *peer) {
    lws_callback_on_writable(peer->link);
    if (peer->denial != DENIAL_NONE) {
        lws_set_timeout(peer->link, PENDING_TIMEOUT_CLOSE_SEND, FAREWELL_SECONDS);
    }
}

const ServerHost SOCKETS_HOST = {environment_date, secret_number, wake};

// A browser always names the page's origin. Any other program could name whichever it liked.
static bool allows_origin(struct lws *connection) {
    Header origin = header_of(connection, WSI_TOKEN_ORIGIN);
    const char *host = strstr(origin.text, "://");
    if (host == NULL) {
        return lws_hdr_total_length(connection, WSI_TOKEN_ORIGIN) == 0;
    }
    Span rest = span_of(station_of(connection)->serving->origins);
    for (Span allowed; (allowed = span_take_word(&rest)).length > 0;) {
        if (span_equals(span_trim_end(allowed, "/"), origin.text)) {
            return true;
        }
    }
    Header own = header_of(connection, WSI_TOKEN_HOST);
    return span_equals(span_of(host + strlen("://")), own.text);
}

int sockets_confirm(struct lws *connection, const char *protocol) {
    Header path = header_of(connection, WSI_TOKEN_GET_URI);
    if (!span_equals(span_of(protocol), "websocket") || strcmp(path.text, "/room") != 0) {
        lws_return_http_status(connection, HTTP_STATUS_NOT_FOUND, NULL);
        return -1;
    }
    if (!allows_origin(connection)) {
        lws_return_http_status(connection, HTTP_STATUS_FORBIDDEN,
                               "This server does not take pages of that origin; see --origin.");
        return -1;
    }
    return 0;
}

int sockets_open(struct lws *connection, Visit *visit) {
    Station *station = station_of(connection);
    visit->peer = server_connect(&station->server, connection, environment_clock());
    if (visit->peer != NULL && station->is_stopping) {
        peer_deny(visit->peer, DENIAL_STOPPING);
    }
    return visit->peer != NULL ? 0 : -1;
}

int sockets_send(struct lws *connection, Visit *visit) {
    Peer *peer = visit->peer;
    Text *out = &peer->out;
    if (out->length == 0 && peer->denial != DENIAL_NONE) {
        const char *reason = DENIAL_NAMES[peer->denial];
        lws_close_reason(connection, LWS_CLOSE_STATUS_NORMAL, (unsigned char *)reason,
                         strlen(reason));
        return -1;
    }
    if (out->length == 0) {
        return 0;
    }
    unsigned char frame[LWS_PRE + SOCKET_CHUNK_BYTES];
    size_t count = out->length < SOCKET_CHUNK_BYTES ? out->length : SOCKET_CHUNK_BYTES;
    memcpy(frame + LWS_PRE, out->data, count);
    text_drop_front(out, count);
    if (out->length > 0 || peer->denial != DENIAL_NONE) {
        lws_callback_on_writable(connection);
    } else if (out->capacity > SOCKET_CHUNK_BYTES) {
        // It has held a whole match.
        text_free(out);
    }
    return lws_write(connection, frame + LWS_PRE, count, LWS_WRITE_TEXT) < 0 ? -1 : 0;
}
