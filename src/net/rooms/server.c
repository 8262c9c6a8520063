#include "net/rooms/server.h"

#include "base/array.h"
#include "base/json.h"
#include "formats/header_fields.h"
#include "net/rooms/directory.h"

Peer *server_connect(Server *server, void *link, Millis now) {
    Peer **peers = array_grow(server->peers, server->peer_count, sizeof(Peer *));
    server->peers = peers != NULL ? peers : server->peers;
    Peer *peer = peers != NULL ? malloc(sizeof *peer) : NULL;
    if (peer == NULL) {
        return NULL;
    }
    *peer = (Peer){.host = server->host, .link = link, .opened_at = now, .heard_at = now};
    peer->index = server->peer_count++;
    peers[peer->index] = peer;
    if (server->peer_count > server->most_peers) {
        peer_deny(peer, DENIAL_FULL);
    }
    return peer;
}

void server_disconnect(Server *server, Peer *peer, Millis now) {
    if (peer->room != NULL) {
        room_remove(peer->room, peer, now);
    }
    Peer *last = server->peers[--server->peer_count];
    server->peers[peer->index] = last;
    last->index = peer->index;
    server->denials += peer->denial != DENIAL_NONE;
    peer_drop_claim(peer);
    text_free(&peer->out);
    text_free(&peer->in.partial);
    free(peer);
}

static void answer_ping(Peer *peer, Millis sent_at, Millis now) {
    line_begin(VERB_PONG, &peer->out);
    line_put_time(sent_at, &peer->out);
    line_put_time(now, &peer->out);
    line_end(&peer->out);
    peer_flush(peer);
}

static Denial take_hello(Server *server, Peer *peer, Line *line, Millis now) {
    uint64_t protocol = line_take_number(line, UINT32_MAX);
    uint64_t rules = line_take_number(line, UINT32_MAX);
    if (line->verb != VERB_HELLO || line->is_bad) {
        return DENIAL_MALFORMED;
    }
    if (protocol != PROTOCOL_VERSION || rules != RULES_VERSION) {
        return DENIAL_UPDATE;
    }
    Secret code = line_take_secret(line, CODE_LENGTH);
    peer->token = line_take_secret(line, TOKEN_LENGTH);
    peer->former = seat_key_take(line);
    Millis sent_at = line_take_time(line);
    if (!line_is_done(line) || code.text[0] == '\0' || peer->token.text[0] == '\0') {
        return DENIAL_MALFORMED;
    }
    peer->code = code;
    answer_ping(peer, sent_at, now);
    directory_direct(server, peer, now);
    return DENIAL_NONE;
}

static Denial take_claim(Server *server, Peer *peer, Line *line, Millis now) {
    if (peer->is_whole || (peer->claim != NULL) == (line->verb == VERB_CLAIM)) {
        return DENIAL_OUT_OF_ORDER;
    }
    peer->claim = peer->claim != NULL ? peer->claim : calloc(1, sizeof *peer->claim);
    if (peer->claim == NULL) {
        return DENIAL_FULL;
    }
    if (!claim_read(peer->claim, line)) {
        return DENIAL_MALFORMED;
    }
    if (line->verb == VERB_CLAIMED) {
        peer->is_whole = true;
        directory_direct(server, peer, now);
    }
    return DENIAL_NONE;
}

static Denial take_line(Server *server, Peer *peer, Line *line, Millis now) {
    if (peer->code.text[0] == '\0') {
        return take_hello(server, peer, line, now);
    }
    if (line->verb == VERB_PING) {
        answer_ping(peer, line_take_time(line), now);
        return line_is_done(line) ? DENIAL_NONE : DENIAL_MALFORMED;
    }
    return peer->room != NULL ? room_take_line(peer->room, peer, line, now)
                              : take_claim(server, peer, line, now);
}

// A claim may hold a whole match, so it has a larger allowance, which it can use only once.
static bool pay_for(Peer *peer, Span line, Millis now) {
    int64_t earned = now * BYTES_A_SECOND / SECOND_MS;
    int64_t allowance = BYTES_AT_ONCE + (peer->claim != NULL ? MOST_UNREAD_BYTES : 0);
    peer->paid_until =
        max_millis(peer->paid_until, earned) + (int64_t)line.length + LINE_COST_BYTES;
    return peer->paid_until - earned <= allowance;
}

void server_receive(Server *server, Peer *peer, Span bytes, Millis now) {
    peer->heard_at = now;
    Span text;
    while (peer->denial == DENIAL_NONE && line_joiner_take(&peer->in, &bytes, &text)) {
        Line line = line_open(text);
        Denial denial =
            pay_for(peer, text, now) ? take_line(server, peer, &line, now) : DENIAL_FLOOD;
        if (denial != DENIAL_NONE) {
            peer_deny(peer, denial);
        }
    }
    if (peer->in.has_failed) {
        peer_deny(peer, DENIAL_FLOOD);
    }
}

static void check_on(Server *server, Peer *peer, Millis now) {
    Millis patience = GREETING_MS + (peer->claim != NULL ? AWAY_MS : 0);
    if (directory_has_waited(peer, now)) {
        directory_open_alone(server, peer, now);
    } else if (peer->room == NULL ? now - peer->opened_at > patience
                                  : now - peer->heard_at > IDLE_MS) {
        peer_deny(peer, DENIAL_IDLE);
    }
}

void server_advance(Server *server, Millis now) {
    for (size_t i = 0; i < server->peer_count; i++) {
        check_on(server, server->peers[i], now);
    }
    for (size_t i = server->room_count; i-- > 0;) {
        Room *room = server->rooms[i];
        room_advance(room, now);
        if (room->peers == NULL && now - room->emptied_at > EMPTY_ROOM_MS) {
            directory_remove(server, i);
        }
    }
}

void server_stop(Server *server) {
    for (size_t i = 0; i < server->peer_count; i++) {
        peer_deny(server->peers[i], DENIAL_STOPPING);
    }
}

void server_free(Server *server) {
    ASSERT(server->peer_count == 0);
    while (server->room_count > 0) {
        directory_remove(server, 0);
    }
    free(server->rooms);
    free(server->peers);
}

void server_write_health(const Server *server, Text *out) {
    int matches = 0;
    int watchers = 0;
    for (size_t i = 0; i < server->room_count; i++) {
        matches += transcript_is_under_way(&server->rooms[i]->referee.transcript);
        watchers += server->rooms[i]->lobby.watchers;
    }
    json_put_number(out, "protocol", PROTOCOL_VERSION);
    json_put_number(out, "rules", RULES_VERSION);
    json_put_unsigned(out, "connections", server->peer_count);
    json_put_unsigned(out, "rooms", server->room_count);
    json_put_number(out, "matches", matches);
    json_put_number(out, "watchers", watchers);
    json_put_number(out, "refused", server->denials);
}
