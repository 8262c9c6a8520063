#include "app/online/room_json.h"

#include "app/versus/table_json.h"
#include "base/json.h"

enum {
    QUIET_FAILURES = 2, // of the connection, before the player is told that it is in trouble
};

static const RoundRecord *round_of(const RoomController *room) {
    static const RoundRecord NONE = {.decision = {.winner = SIDE_NONE, .forfeited = SIDE_NONE}};
    return room->stage != STAGE_TITLE ? transcript_round(&room->client.room.transcript) : &NONE;
}

static TableScore score_of(const RoomController *room) {
    const Transcript *transcript = &room->client.room.transcript;
    return (TableScore){
        .setup = room_controller_setup(room),
        .stage = room->stage,
        .round = max_int(transcript->round_count, 1),
        .wins = {transcript_wins(transcript, SIDE_LEFT), transcript_wins(transcript, SIDE_RIGHT)},
        .round_winner = round_of(room)->decision.winner,
        .winner = transcript_winner(transcript),
        .paused = room->stage == STAGE_ROUND && !room->client.pacer.is_going,
    };
}

static bool has_joined(const Client *client) {
    return client->state == LINK_JOINED ||
           (client->lost_at != LONG_AGO && client->state != LINK_ENDED);
}

void room_write_state(const RoomController *room, Text *out) {
    TableScore score = score_of(room);
    table_write_state(&room->table, &score, room_controller_countdown(room), out);
    json_put_string(out, "room", has_joined(&room->client) ? room->client.code.text : NULL);
}

static int64_t whole_seconds(Millis time) {
    return (max_millis(time, 0) + SECOND_MS - 1) / SECOND_MS;
}

static void write_wait(const RoomController *room, Text *out) {
    const Client *client = &room->client;
    bool is_held = room->stage == STAGE_ROUND && client->pacer.held_for != SIDE_NONE;
    Millis deadline = server_clock_to_local(&client->clock, client->pacer.deadline);
    // Before a round's first move, the board itself counts down.
    bool is_resuming =
        room->stage == STAGE_ROUND && room->table.seats[room->table.near].session.countdown == 0;
    side_write_json("awaited", room_controller_awaited(room), out);
    json_put_number(out, "forfeits_in", is_held ? whole_seconds(deadline - room->now) : 0);
    json_put_number(out, "resumes_in",
                    is_resuming ? whole_seconds(room_controller_countdown(room)) : 0);
}

void room_write_status(const RoomController *room, Text *out) {
    TableScore score = score_of(room);
    table_write_status(&room->table, &score, out);
    side_write_json("forfeited", round_of(room)->decision.forfeited, out);
    json_put_bool(out, "repeated",
                  round_of(room)->is_repeated && room_controller_countdown(room) > 0);
    write_wait(room, out);
}

static const char *link_name(const Client *client) {
    if (client->state == LINK_JOINED || client->state == LINK_ENDED) {
        return client->state == LINK_JOINED ? "joined" : "ended";
    }
    if (client->failures > QUIET_FAILURES && client->state < LINK_GREETED) {
        return "unreachable";
    }
    return client->lost_at != LONG_AGO ? "reconnecting" : "connecting";
}

static void write_seat(const LobbySeat *seat, Side side, Text *out) {
    json_open_object(out, SIDE_NAMES[side]);
    json_put_string(out, "presence", PRESENCE_NAMES[seat->presence]);
    json_put_bool(out, "ready", seat->is_ready);
    json_put_number(out, "won", seat->matches_won);
    json_put_string(out, "name", seat->name.text);
    json_close_object(out);
}

void room_write_lobby(const RoomController *room, Text *out) {
    const Client *client = &room->client;
    const Lobby *lobby = &client->room.lobby;
    const MatchSetup *idle = &room->idle_setup;
    bool has_terms = lobby->terms.game != NULL;
    json_put_string(out, "code", client->code.text);
    json_put_string(out, "link", link_name(client));
    json_put_string(out, "denial", DENIAL_NAMES[client->denial]);
    json_put_bool(out, "entered", has_joined(client));
    json_put_bool(out, "void", client->is_void);
    side_write_json("side", client->room.side, out);
    json_put_string(out, "game", (has_terms ? lobby->terms.game : idle->game)->name);
    json_put_number(out, "wins", has_terms ? lobby->terms.wins : idle->wins);
    if (lobby->terms.has_seed) {
        json_put_digits(out, "seed", lobby->terms.seed);
    }
    json_put_number(out, "watchers", lobby->watchers);
    write_seat(&lobby->seats[SIDE_LEFT], SIDE_LEFT, out);
    write_seat(&lobby->seats[SIDE_RIGHT], SIDE_RIGHT, out);
}
