// A room online. Each of its seats is a board, which is closed only with the room. After each call
// that tells the room something, the page advances a board, and sees to the connection.
#include "app/online/room_json.h"
#include "app/versus/match_json.h"
#include "base/json.h"
#include "formats/player_name.h"
#include "games/list.h"
#include "hosts/wasm/page/page.h"
#include "hosts/wasm/store/browser_store.h"
#include "net/ticket.h"

// The reply has the "room". See RoomRequest.
char *EXPORT(online_open)(Page *page, const char *code, const char *ticket, const char *spares,
                          const char *game, const char *wins, const char *seed, double now) {
    RoomRequest request = {code, ticket, spares, {.game = game, .wins = wins, .seed = seed}};
    RoomController *room = malloc(sizeof *room);
    Error error;
    if (room == NULL) {
        return NULL;
    }
    if (!room_controller_open(room, &page->app, &request, (Millis)now, &error)) {
        free(room);
        return reply_error(&error);
    }
    Text reply = reply_begin();
    json_put_unsigned(&reply, "room", (uintptr_t)room);
    return reply_end(&reply);
}

void EXPORT(online_close)(RoomController *room) {
    room_controller_close(room);
    free(room);
}

void EXPORT(online_advance)(RoomController *room, double now) {
    controller_advance(&room->table.seats[SIDE_LEFT].base, (Millis)now);
}

// The name of the game that the boards show. They are to be opened again whenever it changes.
const char *EXPORT(online_game)(const RoomController *room) {
    return room_controller_setup(room)->game->name;
}

char *EXPORT(online_board)(const RoomController *room, bool is_right) {
    Text reply = reply_opened(&room->table.seats[is_right ? SIDE_RIGHT : SIDE_LEFT].base);
    return reply_end(&reply);
}

// Another number for each connection that should be open; 0 for none.
int EXPORT(online_link)(const RoomController *room) {
    return client_link(&room->client);
}

void EXPORT(online_connected)(RoomController *room, double now) {
    client_connected(&room->client, (Millis)now);
}

void EXPORT(online_disconnected)(RoomController *room, double now) {
    client_disconnected(&room->client, (Millis)now);
}

void EXPORT(online_receive)(RoomController *room, const char *text, double now) {
    client_receive(&room->client, span_of(text), (Millis)now);
}

// As text: what is to be sent, which may be nothing.
char *EXPORT(online_take_output)(RoomController *room) {
    Text out = room->client.out;
    room->client.out = (Text){0};
    return reply_text(&out);
}

// It changes whenever the ticket should be stored again.
int EXPORT(online_ticket_serial)(const RoomController *room) {
    return room->ticket_serial;
}

// As text. Empty for a watcher.
char *EXPORT(online_ticket)(const RoomController *room) {
    Text text = {0};
    ticket_write(&room->client, &text);
    return reply_text(&text);
}

void EXPORT(online_set_name)(RoomController *room, const char *typed) {
    PlayerName name = player_name_of(span_of(typed));
    client_set_name(&room->client, &name);
}

void EXPORT(online_set_terms)(RoomController *room, const char *game, int wins) {
    room_controller_set_terms(room, games_named(span_of(game)), wins);
}

void EXPORT(online_set_ready)(RoomController *room, bool is_ready) {
    client_set_ready(&room->client, is_ready);
}

void EXPORT(online_set_away)(RoomController *room, bool is_away) {
    client_set_away(&room->client, is_away);
}

void EXPORT(online_resign)(RoomController *room) {
    client_resign(&room->client);
}

void EXPORT(online_let_go)(RoomController *room, double now) {
    room_controller_let_go(room, (Millis)now);
}

bool EXPORT(online_guards_result)(const RoomController *room) {
    return room_controller_guards_result(room);
}

// For scripts.
char *EXPORT(online_state)(const RoomController *room) {
    Text reply = reply_begin();
    room_write_state(room, &reply);
    return reply_end(&reply);
}

// It also has the id of the "past_game", once the history has the match.
char *EXPORT(online_status)(const RoomController *room) {
    Text reply = reply_begin();
    room_write_status(room, &reply);
    json_put_string(&reply, "past_game",
                    room->has_past_game ? browser_past_game_id(&room->past_game).text : NULL);
    return reply_end(&reply);
}

char *EXPORT(online_lobby)(const RoomController *room) {
    Text reply = reply_begin();
    room_write_lobby(room, &reply);
    return reply_end(&reply);
}

// Of the finished rounds. There must be one.
char *EXPORT(online_summary)(const RoomController *room) {
    Text reply = reply_begin();
    match_write_summary(&room->log, &reply);
    return reply_end(&reply);
}

// As text: the match file so far, or nothing.
char *EXPORT(online_file)(const RoomController *room) {
    Text text = {0};
    room_controller_write_file(room, &text);
    return reply_text(&text);
}
