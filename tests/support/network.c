#include "support/network.h"

#include "net/ticket.h"
#include "support/testing.h"

#include <stdio.h>

enum {
    FRAME_MS = 16,
};

static Random secrets;
static Millis date_now = 1800000000000;

static Millis date(void) {
    return ++date_now;
}

static uint64_t random_number(void) {
    return random_next(&secrets);
}

static void wake(Peer *peer) {
    (void)peer;
}

const ServerHost TEST_SERVER_HOST = {date, random_number, wake};

Network *network_new(uint64_t seed) {
    Network *network = calloc(1, sizeof *network);
    assert_non_null(network);
    network->server = (Server){.host = &TEST_SERVER_HOST, .most_peers = MOST_PEERS};
    network->random = random_new(seed, STREAM_PLAYER);
    secrets = random_new(seed, STREAM_DEAL);
    return network;
}

static void pipe_clear(Pipe *pipe) {
    text_free(&pipe->bytes);
    pipe->sent = pipe->delivered = 0;
}

static void hang_up(Network *network, Wire *wire) {
    if (wire->peer != NULL) {
        network->denials |= 1U << wire->peer->denial & ~1U;
        server_disconnect(&network->server, wire->peer, network->now);
    }
    wire->peer = NULL;
    wire->link = 0;
    pipe_clear(&wire->up);
    pipe_clear(&wire->down);
}

void network_cut(Network *network, Wire *wire) {
    if (wire->link != 0 && wire->link == client_link(wire->client)) {
        client_disconnected(wire->client, wire_now(network, wire));
    }
    hang_up(network, wire);
}

void network_kill_server(Network *network) {
    for (int i = 0; i < MOST_WIRES; i++) {
        network_cut(network, &network->wires[i]);
    }
    server_free(&network->server);
    network->server = (Server){.host = &TEST_SERVER_HOST, .most_peers = MOST_PEERS};
    network->is_down = true;
}

void network_free(Network *network) {
    for (int i = 0; i < MOST_WIRES; i++) {
        hang_up(network, &network->wires[i]);
    }
    server_free(&network->server);
    free(network);
}

static void pipe_send(Network *network, const Wire *wire, Pipe *pipe, Text *text) {
    text_add_bytes(&pipe->bytes, text_string(text), text->length);
    for (size_t left = text->length; left > 0;) {
        size_t count = wire->splits ? 1 + (size_t)random_below(&network->random, (int)left) : left;
        assert_true(pipe->sent - pipe->delivered < MOST_PACKETS);
        int at = pipe->sent++ % MOST_PACKETS;
        pipe->packets[at].count = count;
        pipe->packets[at].due =
            network->now + wire->delay + random_below(&network->random, (int)wire->jitter + 1);
        left -= count;
    }
    text_clear(text);
}

// Empty if nothing is due.
static Span pipe_peek(const Pipe *pipe, Millis now) {
    int at = pipe->delivered % MOST_PACKETS;
    bool is_due = pipe->delivered < pipe->sent && pipe->packets[at].due <= now;
    return (Span){pipe->bytes.data, is_due ? pipe->packets[at].count : 0};
}

static void pipe_drop(Pipe *pipe, Span packet) {
    text_drop_front(&pipe->bytes, packet.length);
    pipe->delivered++;
}

static void connect_wire(Network *network, Wire *wire) {
    if (wire->link != client_link(wire->client)) {
        hang_up(network, wire);
        wire->link = client_link(wire->client);
        wire->opens_at = network->now + 2 * wire->delay;
    }
    if (wire->link == 0 || wire->peer != NULL || network->now < wire->opens_at || wire->is_jammed) {
        return;
    }
    if (network->is_down) {
        network_cut(network, wire);
        return;
    }
    wire->peer = server_connect(&network->server, wire, network->now);
    client_connected(wire->client, wire_now(network, wire));
}

static void send_all(Network *network, Wire *wire) {
    if (wire->peer != NULL) {
        pipe_send(network, wire, &wire->up, &wire->client->out);
        pipe_send(network, wire, &wire->down, &wire->peer->out);
    }
}

static void deliver(Network *network, Wire *wire) {
    Millis now = network->now;
    for (Span packet; (packet = pipe_peek(&wire->up, now)).length > 0;) {
        server_receive(&network->server, wire->peer, packet, now);
        pipe_drop(&wire->up, packet);
    }
    for (Span packet; (packet = pipe_peek(&wire->down, now)).length > 0;) {
        client_receive(wire->client, packet, wire_now(network, wire));
        pipe_drop(&wire->down, packet);
    }
    if (wire->peer->denial != DENIAL_NONE &&
        wire->peer->out.length + wire->down.bytes.length == 0) {
        network_cut(network, wire);
    }
}

void network_step(Network *network, Millis time) {
    for (int i = 0; i < MOST_WIRES; i++) {
        send_all(network, &network->wires[i]);
    }
    network->now += time;
    if (network->now - network->ticked_at >= SERVER_TICK_MS) {
        network->ticked_at = network->now;
        server_advance(&network->server, network->now);
    }
    for (Wire *wire = network->wires; wire < network->wires + MOST_WIRES; wire++) {
        if (wire->client != NULL) {
            connect_wire(network, wire);
        }
        if (wire->peer != NULL && !wire->is_jammed) {
            deliver(network, wire);
        }
    }
}

void network_run(Network *network, Millis time) {
    for (Millis end = network->now + time; network->now < end;) {
        network_step(network, min_millis(FRAME_MS, end - network->now));
        for (Wire *wire = network->wires; wire < network->wires + MOST_WIRES; wire++) {
            if (wire->client != NULL) {
                client_advance(wire->client, wire_now(network, wire));
            }
        }
    }
}

void wire_leave(Network *network, Wire *wire) {
    hang_up(network, wire);
    if (wire->client != NULL) {
        client_close(wire->client);
        free(wire->client);
    }
    wire->client = NULL;
}

static Client *enter(Network *network, Wire *wire, const Secret *code) {
    Secret token = secret_new(random_number, TOKEN_LENGTH);
    wire_leave(network, wire);
    wire->client = malloc(sizeof *wire->client);
    assert_non_null(wire->client);
    client_open(wire->client, code, &token, wire_now(network, wire));
    return wire->client;
}

Client *wire_enter(Network *network, Wire *wire, int room) {
    Secret code = {""};
    snprintf(code.text, sizeof code.text, "%0*d", CODE_LENGTH, room);
    return enter(network, wire, &code);
}

void wire_reload(Network *network, Wire *wire, const Text *ticket) {
    Text fresh = {0};
    Secret code = wire->client->code;
    PlayerName name = wire->client->name;
    ticket_write(wire->client, &fresh);
    Client *client = enter(network, wire, &code);
    ticket_read(client, span_of(text_string(ticket != NULL ? ticket : &fresh)));
    client_set_name(client, &name);
    text_free(&fresh);
}

Room *network_room(const Network *network) {
    return network->server.room_count > 0 ? network->server.rooms[0] : NULL;
}
