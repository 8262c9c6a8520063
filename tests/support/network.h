// A server and its clients on a simulated network, which delays, splits and cuts. Time is the
// test's own.
#pragma once

#include "net/client.h"
#include "net/rooms/server.h"

enum {
    MOST_WIRES = 6,
    MOST_PACKETS = 4096,
};

// Bytes on their way in one direction. They arrive in order.
typedef struct {
    Text bytes;
    struct {
        Millis due;
        size_t count;
    } packets[MOST_PACKETS];
    int sent;
    int delivered;
} Pipe;

typedef struct {
    Client *client; // null while nobody is at this end
    Millis delay;   // each way
    Millis jitter;  // up to so much more
    bool splits;    // packets end anywhere
    bool is_jammed; // nothing gets through, and neither end is told
    Millis skew;    // how far the client's clock is ahead of the server's
    int link;       // the client's, of the connection that is open or opening
    Millis opens_at;
    Peer *peer;
    Pipe up;
    Pipe down;
} Wire;

typedef struct {
    Server server;
    bool is_down;
    Millis now;
    Millis ticked_at;
    Random random;
    Wire wires[MOST_WIRES];
    unsigned denials; // a bit for each that the server has given
} Network;

Network *network_new(uint64_t seed);
// The clients are not its own.
void network_free(Network *network);

// Moves the time on, and delivers what is due. It does not advance the clients.
void network_step(Network *network, Millis time);
// In frames, in which it does.
void network_run(Network *network, Millis time);

// What is on its way is lost, and both ends are told.
void network_cut(Network *network, Wire *wire);
// The server forgets everything, and takes no connection until `is_down` is cleared.
void network_kill_server(Network *network);

static inline Millis wire_now(const Network *network, const Wire *wire) {
    return network->now + wire->skew;
}

// Puts a new client at the wire's end, in a room whose code is made of `room`, and closes any that
// was there. Free it with wire_leave().
Client *wire_enter(Network *network, Wire *wire, int room);
void wire_leave(Network *network, Wire *wire);
// As a reload does. Null stands for the ticket as it is now.
void wire_reload(Network *network, Wire *wire, const Text *ticket);

// Null if there is none.
Room *network_room(const Network *network);

extern const ServerHost TEST_SERVER_HOST;
