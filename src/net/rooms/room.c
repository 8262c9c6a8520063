#include "net/rooms/room.h"

#include "net/transcript_lines.h"

Room *room_new(const ServerHost *host, const Secret *code, const Claim *claim, Millis now) {
    Room *room = calloc(1, sizeof *room);
    if (room == NULL) {
        return NULL;
    }
    room->host = host;
    room->code = *code;
    bool is_new = claim->pact.text[0] == '\0';
    room->pact = is_new ? secret_new(host->random, TOKEN_LENGTH) : claim->pact;
    room->emptied_at = now;
    room->lobby.terms = claim->lobby.terms;
    for (Side side = 0; side < SIDE_COUNT && !is_new; side++) {
        const LobbySeat *seat = &claim->lobby.seats[side];
        room->lobby.seats[side] = (LobbySeat){.matches_won = seat->matches_won, .name = seat->name};
        room->seats[side] =
            (RoomSeat){.is_taken = seat->presence != PRESENCE_VACANT, .left_at = now};
    }
    return room;
}

void room_free(Room *room) {
    ASSERT(room->peers == NULL);
    transcript_free(&room->referee.transcript);
    text_free(&room->news);
    text_free(&room->relayed);
    free(room);
}

void room_reserve(Room *room, Side side, const Secret *token, Millis now) {
    room->seats[side] = (RoomSeat){.is_taken = true, .token = *token, .left_at = now};
}

void room_take_up(Room *room, Transcript *transcript, bool is_tallied, Millis now) {
    referee_take_up(&room->referee, transcript, now);
    room->lobby.is_tallied = is_tallied;
}

static void broadcast(Room *room, Text *lines, const Peer *sender) {
    for (Peer *peer = room->peers; peer != NULL; peer = peer->next_in_room) {
        if (peer != sender) {
            peer_send(peer, lines);
        }
    }
    text_clear(lines);
}

static bool is_playing(const Room *room) {
    return transcript_is_under_way(&room->referee.transcript);
}

// Negative for a player who is here.
static Millis time_away(const Room *room, Side side, Millis now) {
    const RoomSeat *seat = &room->seats[side];
    if (seat->left_at != NEVER) {
        return now - seat->left_at;
    }
    Millis silence = now - seat->peer->heard_at;
    return silence >= SILENCE_MS && is_playing(room) ? silence : -1;
}

// Returns whether any has changed.
static bool note_presences(Room *room, Millis now) {
    bool has_changed = false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Presence presence = PRESENCE_VACANT;
        if (room->seats[side].is_taken) {
            presence = time_away(room, side, now) < 0 ? PRESENCE_HERE : PRESENCE_AWAY;
        }
        has_changed |= presence != room->lobby.seats[side].presence;
        room->lobby.seats[side].presence = presence;
    }
    return has_changed;
}

static bool begin_match_if_ready(Room *room, Millis now) {
    const Terms *terms = &room->lobby.terms;
    LobbySeat *seats = room->lobby.seats;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!seats[side].is_ready || seats[side].presence != PRESENCE_HERE) {
            return false;
        }
    }
    MatchSetup setup = match_setup_new(terms->game, terms->wins);
    setup.seed = terms->has_seed ? terms->seed : (uint32_t)room->host->random();
    setup.began_at = room->host->date();
    for (Side side = 0; side < SIDE_COUNT; side++) {
        setup.contestants[side].name = seats[side].name;
        seats[side].is_ready = false;
    }
    room->lobby.is_tallied = false;
    referee_begin(&room->referee, &setup, now, &room->news);
    return true;
}

static bool tally_match(Room *room) {
    Side winner = transcript_winner(&room->referee.transcript);
    if (room->lobby.is_tallied || winner == SIDE_NONE) {
        return false;
    }
    room->lobby.is_tallied = true;
    room->lobby.seats[winner].matches_won++;
    return true;
}

// Every event but a player's keys ends with this.
static void settle(Room *room, bool has_lobby_changed, Millis now) {
    has_lobby_changed |= note_presences(room, now);
    if (is_playing(room)) {
        Millis away_for[] = {time_away(room, SIDE_LEFT, now), time_away(room, SIDE_RIGHT, now)};
        referee_advance(&room->referee, away_for, now, &room->news);
    }
    has_lobby_changed |= tally_match(room);
    has_lobby_changed |= begin_match_if_ready(room, now);
    if (has_lobby_changed) {
        lobby_write(&room->lobby, &room->news);
    }
    broadcast(room, &room->news, NULL);
}

static void unlink_peer(Room *room, Peer *peer, Millis now) {
    Peer **link = &room->peers;
    while (*link != peer) {
        link = &(*link)->next_in_room;
    }
    *link = peer->next_in_room;
    peer->next_in_room = NULL;
    peer->room = NULL;
    room->emptied_at = now;
    if (peer->side == SIDE_NONE) {
        room->lobby.watchers--;
        return;
    }
    RoomSeat *seat = &room->seats[peer->side];
    seat->left_at = now - max_millis(time_away(room, peer->side, now), 0);
    seat->peer = NULL;
    room->lobby.seats[peer->side].is_ready = false;
}

void room_remove(Room *room, Peer *peer, Millis now) {
    unlink_peer(room, peer, now);
    settle(room, true, now);
}

static bool had_seat(const Room *room, const Peer *peer, Side side) {
    const RoomSeat *seat = &room->seats[side];
    if (seat->token.text[0] != '\0') {
        return secret_matches(&seat->token, &peer->former.token);
    }
    return peer->former.side == side && secret_matches(&room->pact, &peer->former.pact);
}

// How good a peer's right to a seat is, the best last.
typedef enum {
    RIGHT_NONE,
    // It is that of a tab of the same browser which is hidden or silent. A vacant seat comes first,
    // so that two tabs can play each other.
    RIGHT_TO_RELIEVE,
    RIGHT_TO_VACANT,
    RIGHT_TO_RETURN,
    RIGHT_BY_TOKEN,
} SeatRight;

static SeatRight right_to(const Room *room, const Peer *peer, Side side, Millis now) {
    const RoomSeat *seat = &room->seats[side];
    if (secret_matches(&seat->token, &peer->token)) {
        return RIGHT_BY_TOKEN;
    }
    if (seat->peer == NULL && had_seat(room, peer, side)) {
        return RIGHT_TO_RETURN;
    }
    if (!seat->is_taken) {
        return RIGHT_TO_VACANT;
    }
    bool is_idle =
        seat->peer != NULL && (seat->left_at != NEVER || now - seat->peer->heard_at >= SILENCE_MS);
    return is_idle && had_seat(room, peer, side) ? RIGHT_TO_RELIEVE : RIGHT_NONE;
}

static Side seat_for(const Room *room, const Peer *peer, Millis now) {
    SeatRight left = right_to(room, peer, SIDE_LEFT, now);
    SeatRight right = right_to(room, peer, SIDE_RIGHT, now);
    if (left == RIGHT_NONE && right == RIGHT_NONE) {
        return SIDE_NONE;
    }
    return left >= right ? SIDE_LEFT : SIDE_RIGHT;
}

static void sit_down(Room *room, Peer *peer, Side side, Millis now) {
    RoomSeat *seat = &room->seats[side];
    if (!seat->is_taken) {
        seat->is_taken = true;
        seat->left_at = now;
    }
    if (seat->peer != NULL) {
        peer_deny(seat->peer, DENIAL_REPLACED);
        unlink_peer(room, seat->peer, now);
    }
    seat->token = peer->token;
    seat->peer = peer;
}

static void brief(const Room *room, Peer *peer) {
    Text *out = &peer->out;
    line_begin(VERB_SEAT, out);
    line_put_side(peer->side, out);
    line_put_secret(peer->side != SIDE_NONE ? &room->pact : &(Secret){""}, out);
    line_end(out);
    lobby_write(&room->lobby, out);
    transcript_write(&room->referee.transcript, out);
    line_write(VERB_SYNCED, out);
    referee_write_pace(&room->referee, out);
    peer_flush(peer);
}

void room_admit(Room *room, Peer *peer, Millis now) {
    Side side = seat_for(room, peer, now);
    if (side == SIDE_NONE && room->lobby.watchers == MOST_WATCHERS) {
        peer_deny(peer, DENIAL_CROWDED);
        return;
    }
    if (side == SIDE_NONE) {
        room->lobby.watchers++;
    } else {
        sit_down(room, peer, side, now);
    }
    peer->side = side;
    peer->room = room;
    settle(room, true, now);
    Peer **link = &room->peers;
    while (*link != NULL) {
        link = &(*link)->next_in_room;
    }
    *link = peer;
    brief(room, peer);
}

// A link is often opened first in a chat program's own browser, and then again in a real one.
static void free_unused_seat(Room *room, Millis now) {
    RoomSeat *seat = &room->seats[SIDE_RIGHT];
    const LobbySeat *shown = room->lobby.seats;
    bool has_played = transcript_has_match(&room->referee.transcript) ||
                      shown[SIDE_LEFT].matches_won + shown[SIDE_RIGHT].matches_won > 0;
    if (!seat->is_taken || seat->peer != NULL || now - seat->left_at < AWAY_MS || has_played) {
        return;
    }
    *seat = (RoomSeat){0};
    room->lobby.seats[SIDE_RIGHT] = (LobbySeat){0};
    Peer *watcher = room->peers;
    while (watcher != NULL && (watcher->side != SIDE_NONE || watcher->denial != DENIAL_NONE)) {
        watcher = watcher->next_in_room;
    }
    if (watcher != NULL) {
        unlink_peer(room, watcher, now);
        room_admit(room, watcher, now);
    } else {
        settle(room, true, now);
    }
}

void room_advance(Room *room, Millis now) {
    free_unused_seat(room, now);
    settle(room, false, now);
}

static Denial take_play(Room *room, Peer *peer, Line *line, Millis now) {
    Denial denial =
        referee_take_play(&room->referee, peer->side, line, now, &room->relayed, &room->news);
    broadcast(room, &room->relayed, peer);
    if (room->news.length > 0) {
        settle(room, false, now);
    }
    return denial;
}

// Whoever was ready was ready for other terms.
static void change_terms(Room *room, Terms terms) {
    room->lobby.terms = terms;
    room->lobby.seats[SIDE_LEFT].is_ready = false;
    room->lobby.seats[SIDE_RIGHT].is_ready = false;
}

// A line that comes too late to matter is no fault of its sender's.
static void take_wish(Room *room, Side side, Line *line, Millis now) {
    LobbySeat *shown = &room->lobby.seats[side];
    RoomSeat *seat = &room->seats[side];
    if (line->verb == VERB_NAME) {
        PlayerName name = line_take_name(line);
        shown->name = line_is_done(line) ? name : shown->name;
    } else if (line->verb == VERB_TERMS) {
        Terms terms = terms_take(line);
        line->is_bad |= side != SIDE_LEFT;
        if (line_is_done(line) && !is_playing(room)) {
            change_terms(room, terms);
        }
    } else if (line->verb == VERB_READY) {
        bool is_ready = line_take_number(line, 1) == 1;
        shown->is_ready = is_ready && line_is_done(line) && !is_playing(room);
    } else if (line->verb == VERB_AWAY || line->verb == VERB_BACK) {
        seat->left_at = line->verb == VERB_BACK ? NEVER : min_millis(seat->left_at, now);
    } else if (line->verb == VERB_RESIGN) {
        referee_forfeit(&room->referee, side, &room->news);
    } else {
        line->is_bad = true;
    }
}

Denial room_take_line(Room *room, Peer *peer, Line *line, Millis now) {
    if (peer->side == SIDE_NONE) {
        return DENIAL_ILLEGAL;
    }
    if (line->verb == VERB_PLAY) {
        return take_play(room, peer, line, now);
    }
    take_wish(room, peer->side, line, now);
    settle(room, true, now);
    return line_is_done(line) ? DENIAL_NONE : DENIAL_MALFORMED;
}
