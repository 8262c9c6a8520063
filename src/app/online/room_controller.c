#include "app/online/room_controller.h"

#include "app/online/room_history.h"
#include "formats/match_file.h"
#include "net/ticket.h"

#include <string.h>

enum {
    COUNTDOWN_MS = 3000,
    LATE_ANSWER_MS = 1200, // to a ping, by when a wait is put down to the player's own connection
};

static RoomController *room_of(Controller *controller) {
    return (RoomController *)((Seat *)controller)->table;
}

static const Transcript *transcript_of(const RoomController *room) {
    return &room->client.room.transcript;
}

static Seat *near_seat(RoomController *room) {
    return &room->table.seats[room->table.near];
}

const MatchSetup *room_controller_setup(const RoomController *room) {
    return room->stage != STAGE_TITLE ? &transcript_of(room)->setup : &room->idle_setup;
}

static void take_input(Table *table, Side side, Input input) {
    Client *client = &((RoomController *)table)->client;
    if (side == client->room.side) {
        client_perform(client, input.kind, input.subject, input.value);
    }
}

static MatchStage stage_of(const Transcript *transcript) {
    if (!transcript_has_match(transcript)) {
        return STAGE_TITLE;
    }
    if (transcript_is_live(transcript)) {
        return STAGE_ROUND;
    }
    return transcript_is_under_way(transcript) ? STAGE_BETWEEN : STAGE_OVER;
}

static void show_round(RoomController *room, const MatchSetup *setup, int round, Match *match) {
    Table *table = &room->table;
    bool is_other_game = table->seats[SIDE_LEFT].session.setup.game != setup->game;
    table_open_round(table, setup, round, match, room->now);
    for (Side side = 0; side < SIDE_COUNT && is_other_game; side++) {
        table->seats[side].base.handling = setup->game->motion->default_handling;
    }
}

static void show_idle(RoomController *room, const Terms *terms) {
    room->idle_setup = match_setup_new(terms->game, terms->wins);
    room->idle_setup.is_online = true;
    match_setup_begin(&room->idle_setup, 0, &room->idle);
    show_round(room, &room->idle_setup, 0, &room->idle);
    room->stage = STAGE_TITLE;
}

static void start_round(RoomController *room) {
    const Transcript *transcript = transcript_of(room);
    KeysDown keys = near_seat(room)->session.keys;
    show_round(room, &transcript->setup, transcript->round_count - 1, &room->client.live.match);
    room->stage = STAGE_ROUND;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Seat *seat = &room->table.seats[side];
        if (transcript_is_live(transcript) &&
            transcript_round(transcript)->tracks[side].known == 0) {
            bool is_own = side == room->client.room.side;
            seat_start_round(seat, is_own ? &keys : &(KeysDown){0}, COUNTDOWN_MS / SECOND_MS,
                             room->now);
        } else {
            seat->session.started = true;
        }
    }
}

static Millis time_to_start(const RoomController *room) {
    const Client *client = &room->client;
    Millis clock = client_is_player(client)
                       ? transcript_round(transcript_of(room))->tracks[client->room.side].known
                       : client->pacer.go_clock;
    return client->pacer.is_going ? pacer_time_to_start(&client->pacer, clock) : COUNTDOWN_MS;
}

// The server sets the start, and puts it off while someone is away.
static void count_down(RoomController *room, Seat *seat) {
    Session *session = &seat->session;
    Millis left = min_millis(time_to_start(room), COUNTDOWN_MS);
    if (session->countdown > 0) {
        session->origin = room->now + left;
        session->countdown = min_millis(max_millis(session->countdown, left), left + SECOND_MS);
        session_advance(session, room->now);
    }
}

static void play_round(RoomController *room) {
    Seat *near = near_seat(room);
    if (client_is_player(&room->client)) {
        seat_apply_handling(near);
    }
    count_down(room, &room->table.seats[SIDE_LEFT]);
    count_down(room, &room->table.seats[SIDE_RIGHT]);
    if (near->session.countdown == 0 && !client_is_running(&room->client)) {
        // The client has let go of them all.
        near->session.keys = (KeysDown){0};
    }
    table_follow(&room->table);
}

static void end_round(RoomController *room, bool is_news) {
    const Decision *decision = &transcript_round(transcript_of(room))->decision;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        room->table.seats[side].session.countdown = 0;
    }
    table_follow(&room->table);
    table_halt(&room->table);
    room->stage_ms = is_news ? 0 : BETWEEN_ROUNDS_MS;
    if (is_news && client_is_player(&room->client) && decision->winner == room->client.room.side) {
        table_cheer(&room->table);
    }
    room_history_keep(room);
    room->ticket_serial++;
}

static void take_seats(RoomController *room) {
    Side own = room->client.room.side;
    room->table.near = own != SIDE_NONE ? own : SIDE_LEFT;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        room->table.seats[side].is_heard = own == SIDE_NONE || own == side;
    }
}

// Brings the boards in line with whatever the client has been told.
static void follow_client(RoomController *room) {
    const Terms *terms = &room->client.room.lobby.terms;
    MatchStage stage = stage_of(transcript_of(room));
    bool is_afresh = room->epoch != room->client.epoch;
    room->epoch = room->client.epoch;
    room->ticket_serial += is_afresh;
    take_seats(room);
    if (stage == STAGE_TITLE) {
        if (terms->game != NULL &&
            (room->stage != STAGE_TITLE || terms->wins != room->idle_setup.wins ||
             terms->game != room->idle_setup.game)) {
            show_idle(room, terms);
        }
        return;
    }
    if (is_afresh) {
        // A round may have ended and the next begun since the last event.
        room_history_keep(room);
        start_round(room);
    }
    if (stage == STAGE_ROUND) {
        play_round(room);
    } else if (room->stage == STAGE_ROUND) {
        end_round(room, !is_afresh);
    }
    room->stage = stage;
}

static void advance(Controller *controller, Millis now) {
    RoomController *room = room_of(controller);
    Millis time = max_millis(now - room->now, 0);
    room->now += time;
    if (room->stage >= STAGE_BETWEEN) {
        room->stage_ms += time;
        table_linger(&room->table, time);
    }
    client_advance(&room->client, room->now);
    follow_client(room);
    bool is_held = room->stage == STAGE_ROUND && !room->client.pacer.is_going;
    app_set_music(room->table.app, table_music(&room->table, room->stage, is_held));
}

static void press(Controller *controller, Button button, Millis now) {
    RoomController *room = room_of(controller);
    advance(controller, now);
    Session *session = controller->session;
    // Outside play a key is only noted, so that one which is held into a round has its charge.
    bool is_held_up =
        room->stage == STAGE_ROUND && session->countdown == 0 && !client_is_running(&room->client);
    if (((Seat *)controller)->side == room->client.room.side && !is_held_up) {
        session_press(session, button, now);
    }
}

// Nobody can pause a match online.
static void set_paused(Controller *controller, bool paused, Millis now) {
    (void)paused;
    advance(controller, now);
}

static const ControllerKind KIND = {.advance = advance, .press = press, .set_paused = set_paused};

static bool open_client(RoomController *room, App *app, const RoomRequest *request,
                        const Terms *terms, Error *error) {
    Span given = span_trim(span_of(request->code));
    Secret code = secret_new(app->host->seed, CODE_LENGTH);
    Secret token = secret_new(app->host->seed, TOKEN_LENGTH);
    if (given.length > 0 && !secret_read(given, CODE_LENGTH, &code)) {
        return refuse(error, 0, "%s is not a room's code; the link may have been cut short",
                      span_quote(given).text);
    }
    client_open(&room->client, &code, &token, room->now);
    if (given.length == 0) {
        client_offer(&room->client, terms);
    }
    ticket_read(&room->client, span_of(request->ticket));
    ticket_read_spares(&room->client, span_of(request->spares));
    return true;
}

bool room_controller_open(RoomController *room, App *app, const RoomRequest *request, Millis now,
                          Error *error) {
    MatchRequest match;
    MatchRequestText text = request->match;
    text.against = "local";
    memset(room, 0, sizeof *room);
    room->now = now;
    if (!match_request_read(app, &text, &match, error)) {
        return false;
    }
    Terms terms = {match.setup.game, match.setup.wins, match.has_seed, match.setup.seed};
    if (!open_client(room, app, request, &terms, error)) {
        return false;
    }
    show_idle(room, &terms);
    table_init(&room->table, &KIND, app, take_input, now);
    follow_client(room);
    return true;
}

void room_controller_close(RoomController *room) {
    room_history_forget(room);
    client_close(&room->client);
    app_set_music(room->table.app, (MusicChoice){0});
}

void room_controller_set_terms(RoomController *room, const Game *game, int wins) {
    Terms terms = room->client.room.lobby.terms;
    terms.game = game;
    terms.wins = wins;
    if (game != NULL && game->versus != NULL && is_index(wins - 1, MOST_WINS)) {
        client_set_terms(&room->client, &terms);
    }
}

void room_controller_let_go(RoomController *room, Millis now) {
    Seat *near = near_seat(room);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        while (near->session.keys.counts[button] > 0) {
            controller_release(&near->base, button, now);
        }
    }
}

bool room_controller_guards_result(const RoomController *room) {
    return room->stage >= STAGE_BETWEEN && room->stage_ms < RESULT_GUARD_MS;
}

Millis room_controller_countdown(const RoomController *room) {
    if (room->stage == STAGE_BETWEEN) {
        return max_millis(BETWEEN_ROUNDS_MS - room->stage_ms, 0) + COUNTDOWN_MS;
    }
    return room->stage == STAGE_ROUND && room->client.pacer.is_going ? time_to_start(room) : 0;
}

Side room_controller_awaited(const RoomController *room) {
    const Client *client = &room->client;
    Side own = client->room.side;
    if (room->stage != STAGE_ROUND || client->state != LINK_JOINED) {
        return SIDE_NONE;
    }
    if (own == SIDE_NONE || !pacer_is_stalled(&client->pacer)) {
        return client->pacer.held_for;
    }
    // The way between the two is half of each one's round trip.
    bool is_own_fault =
        client->clock.round_trip > LONGEST_LEAD_MS || room->now - LATE_ANSWER_MS > client->asked_at;
    return is_own_fault ? own : side_other(own);
}

void room_controller_write_file(const RoomController *room, Text *out) {
    const Transcript *transcript = transcript_of(room);
    MatchLog *log = transcript_has_match(transcript) ? malloc(sizeof *log) : NULL;
    if (log != NULL) {
        out->failed |= !transcript_play(transcript, transcript->round_count, log);
        match_file_write(log, out);
        match_log_close(log);
    }
    free(log);
}
