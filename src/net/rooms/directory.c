#include "net/rooms/directory.h"

#include "base/array.h"
#include "net/rooms/restore.h"

enum {
    // A match that is over is only wanted by a player who has not heard its end.
    FINISHED_PATIENCE_MS = 4000,
};

// The count of rooms if there is none.
static size_t find_room(const Server *server, const Secret *code) {
    size_t index = 0;
    while (index < server->room_count && !secret_matches(&server->rooms[index]->code, code)) {
        index++;
    }
    return index;
}

void directory_remove(Server *server, size_t index) {
    room_free(server->rooms[index]);
    server->rooms[index] = server->rooms[--server->room_count];
}

// Otherwise rooms that are opened and left could fill the server.
static void remove_longest_empty(Server *server) {
    size_t found = server->room_count;
    Millis earliest = NEVER;
    for (size_t i = 0; i < server->room_count; i++) {
        const Room *room = server->rooms[i];
        if (room->peers == NULL && room->emptied_at < earliest) {
            found = i;
            earliest = room->emptied_at;
        }
    }
    if (found < server->room_count) {
        directory_remove(server, found);
    }
}

// Null, with the peer told, if there is no room for it.
static Room *add_room(Server *server, Peer *peer, Millis now) {
    if (server->room_count == MOST_ROOMS) {
        remove_longest_empty(server);
    }
    Room **rooms = server->room_count < MOST_ROOMS
                       ? array_grow(server->rooms, server->room_count, sizeof(Room *))
                       : NULL;
    server->rooms = rooms != NULL ? rooms : server->rooms;
    Room *room = rooms != NULL ? room_new(server->host, &peer->code, peer->claim, now) : NULL;
    if (room == NULL) {
        peer_deny(peer, DENIAL_FULL);
        return NULL;
    }
    rooms[server->room_count++] = room;
    room_reserve(room, peer->claim->side, &peer->token, now);
    return room;
}

static bool is_waiting_for(const Peer *peer, const Secret *code) {
    return peer->is_whole && peer->denial == DENIAL_NONE && secret_matches(&peer->code, code);
}

static void admit(Room *room, Peer *peer, Millis now) {
    if (peer->claim != NULL) {
        peer->paid_until = 0;
        peer_drop_claim(peer);
    }
    room_admit(room, peer, now);
}

static void admit_waiting(Server *server, Room *room, Millis now) {
    for (size_t i = 0; i < server->peer_count; i++) {
        if (is_waiting_for(server->peers[i], &room->code)) {
            admit(room, server->peers[i], now);
        }
    }
}

bool directory_has_waited(const Peer *peer, Millis now) {
    if (!peer->is_whole || peer->denial != DENIAL_NONE) {
        return false;
    }
    bool is_under_way = transcript_is_under_way(&peer->claim->transcript);
    return transcript_has_match(&peer->claim->transcript) &&
           now - peer->opened_at >= (is_under_way ? AWAY_MS : FINISHED_PATIENCE_MS);
}

void directory_open_alone(Server *server, Peer *peer, Millis now) {
    Room *room = add_room(server, peer, now);
    if (room != NULL) {
        admit_waiting(server, room, now);
    }
}

static Peer *find_partner(const Server *server, const Peer *peer) {
    for (size_t i = 0; i < server->peer_count; i++) {
        Peer *other = server->peers[i];
        if (is_waiting_for(other, &peer->code) && other->claim->side != peer->claim->side &&
            secret_matches(&other->claim->pact, &peer->claim->pact)) {
            return other;
        }
    }
    return NULL;
}

static int matches_tallied(const Claim *claim) {
    return claim->lobby.seats[SIDE_LEFT].matches_won + claim->lobby.seats[SIDE_RIGHT].matches_won;
}

static void restore_room(Server *server, Peer *one, Peer *other, Millis now) {
    // One of them may not have heard the last result.
    Peer *informed = matches_tallied(one->claim) >= matches_tallied(other->claim) ? one : other;
    Peer *partner = informed == one ? other : one;
    Room *room = add_room(server, informed, now);
    if (room == NULL) {
        return;
    }
    room_reserve(room, partner->claim->side, &partner->token, now);
    const Transcript *claimed[SIDE_COUNT];
    claimed[one->claim->side] = &one->claim->transcript;
    claimed[other->claim->side] = &other->claim->transcript;
    Transcript restored = {0};
    restore_match(claimed[SIDE_LEFT], claimed[SIDE_RIGHT], &restored);
    if (transcript_has_match(&restored)) {
        room_take_up(room, &restored, informed->claim->lobby.is_tallied, now);
    }
    admit_waiting(server, room, now);
}

// Whether somebody else is waiting to bring back a match in the room.
static bool is_contested(const Server *server, const Peer *peer) {
    for (size_t i = 0; i < server->peer_count; i++) {
        const Peer *other = server->peers[i];
        if (other != peer && is_waiting_for(other, &peer->code) &&
            transcript_has_match(&other->claim->transcript)) {
            return true;
        }
    }
    return false;
}

void directory_direct(Server *server, Peer *peer, Millis now) {
    size_t index = find_room(server, &peer->code);
    if (index < server->room_count) {
        admit(server->rooms[index], peer, now);
        return;
    }
    if (!peer->is_whole) {
        line_begin(VERB_MISSING, &peer->out);
        line_put_number(is_contested(server, peer), &peer->out);
        line_end(&peer->out);
        peer_flush(peer);
        return;
    }
    Peer *partner = find_partner(server, peer);
    if (partner != NULL) {
        restore_room(server, peer, partner, now);
    } else if (!transcript_has_match(&peer->claim->transcript) && !is_contested(server, peer)) {
        directory_open_alone(server, peer, now);
    }
}
