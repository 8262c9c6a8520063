#include "net/client.h"

#include "formats/header_fields.h"
#include "formats/player_name.h"
#include "net/client_round.h"
#include "net/transcript_lines.h"

#include <string.h>

enum {
    PING_GAP_MS = 1000,
    PATIENCE_MS = 6000, // for a connection to open, or a ping to be answered
    FIRST_RETRY_MS = 300,
    LAST_RETRY_MS = 2000,
    // For how long a watcher waits for the players to bring back a room that the server has lost.
    WATCHER_PATIENCE_MS = 2 * AWAY_MS,
};

static void enter(Client *client, LinkState state, Millis now) {
    client->state = state;
    client->state_at = now;
}

static void dial(Client *client, Millis now) {
    client->link++;
    enter(client, LINK_DIALLING, now);
}

void client_open(Client *client, const Secret *code, const Secret *token, Millis now) {
    memset(client, 0, sizeof *client);
    client->code = *code;
    client->token = *token;
    client->room.side = SIDE_NONE;
    client->spare.side = SIDE_NONE;
    client->opened_at = now;
    client->lost_at = LONG_AGO;
    client->pacer = pacer_new(now);
    dial(client, now);
}

void client_offer(Client *client, const Terms *terms) {
    client->room.side = SIDE_LEFT;
    client->room.lobby.terms = *terms;
}

static void forget_connection(Client *client) {
    text_free(&client->out);
    text_free(&client->in.partial);
    client->in = (LineJoiner){0};
    transcript_free(&client->incoming.transcript);
}

void client_close(Client *client) {
    forget_connection(client);
    transcript_free(&client->room.transcript);
}

int client_link(const Client *client) {
    return client->state == LINK_DOWN || client->state == LINK_ENDED ? 0 : client->link;
}

static void hang_up(Client *client, Denial denial, Millis now) {
    client->lost_at = client->state == LINK_JOINED ? now : client->lost_at;
    client->denial = denial;
    client->failures++;
    enter(client, denial_is_final(denial) ? LINK_ENDED : LINK_DOWN, now);
    client_round_stop(client, SIDE_NONE, 0);
}

void client_disconnected(Client *client, Millis now) {
    if (client_link(client) != 0) {
        hang_up(client, DENIAL_NONE, now);
        forget_connection(client);
    }
}

static void note_ping(Client *client, Millis now) {
    line_put_time(now, &client->out);
    line_end(&client->out);
    client->pinged_at = now;
    client->asked_at = min_millis(client->asked_at, now);
}

void client_connected(Client *client, Millis now) {
    if (client->state != LINK_DIALLING) {
        return;
    }
    enter(client, LINK_GREETED, now);
    client->clock = (ServerClock){0};
    client->asked_at = NEVER;
    Text *out = &client->out;
    line_begin(VERB_HELLO, out);
    line_put_number(PROTOCOL_VERSION, out);
    line_put_number(RULES_VERSION, out);
    line_put_secret(&client->code, out);
    line_put_secret(&client->token, out);
    // A spare is the later of the two, if another tab has taken this one's seat.
    SeatKey former = client->spare.side != SIDE_NONE ? client->spare : client_seat_key(client);
    seat_key_write(&former, out);
    note_ping(client, now);
}

static bool is_seated(const Client *client) {
    return client->state == LINK_JOINED && client_is_player(client);
}

void client_set_name(Client *client, const PlayerName *name) {
    client->name = *name;
    if (is_seated(client)) {
        line_begin(VERB_NAME, &client->out);
        player_name_write(name, &client->out);
        line_end(&client->out);
    }
}

void client_set_terms(Client *client, const Terms *terms) {
    if (is_seated(client) && client->room.side == SIDE_LEFT) {
        // A second change may come before the server has told of this one.
        client->room.lobby.terms = *terms;
        line_begin(VERB_TERMS, &client->out);
        terms_write(terms, &client->out);
        line_end(&client->out);
    }
}

void client_set_ready(Client *client, bool is_ready) {
    client->is_ready_unsaid = is_ready && client->state != LINK_JOINED;
    if (is_seated(client)) {
        line_begin(VERB_READY, &client->out);
        line_put_number(is_ready, &client->out);
        line_end(&client->out);
    }
}

void client_set_away(Client *client, bool is_away) {
    client->is_away = is_away;
    if (!is_seated(client)) {
        return;
    }
    if (is_away && client->pacer.is_going) {
        client_round_stop(client, SIDE_NONE, 0);
    }
    line_write(is_away ? VERB_AWAY : VERB_BACK, &client->out);
}

void client_resign(Client *client) {
    if (is_seated(client)) {
        line_write(VERB_RESIGN, &client->out);
    }
}

static void take_missing(Client *client, Line *line, Millis now) {
    bool is_expected = line_take_number(line, 1) == 1;
    if (client_is_player(client)) {
        claim_write(&client->room, &client->out);
        return;
    }
    // A tab that has only a spare may be quicker than the other player, who has the room.
    Millis since = client->spare.side != SIDE_NONE ? client->opened_at : client->lost_at;
    Millis patience = client->spare.side != SIDE_NONE ? PATIENCE_MS : WATCHER_PATIENCE_MS;
    hang_up(client, is_expected || now - since < patience ? DENIAL_NONE : DENIAL_GONE, now);
    // The server itself is well.
    client->failures = 1;
}

static void take_seat(Client *client, Line *line, Millis now) {
    transcript_free(&client->incoming.transcript);
    client->incoming = (Claim){.side = line_take_side(line)};
    client->incoming.pact = line_take_secret(line, TOKEN_LENGTH);
    enter(client, LINK_SYNCING, now);
}

static void take_synced(Client *client, Millis now) {
    enter(client, LINK_JOINED, now);
    client->failures = 0;
    client->spare = (SeatKey){.side = SIDE_NONE};
    client->denial = DENIAL_NONE;
    client->is_doubted |= client->incoming.side != client->room.side;
    client->room.side = client->incoming.side;
    client->room.pact = client->incoming.pact;
    client->room.lobby = client->incoming.lobby;
    client_round_adopt(client, now);
    client_set_name(client, &client->name);
    client_set_away(client, client->is_away);
    if (client->is_ready_unsaid) {
        client_set_ready(client, true);
    }
}

static void take_refusal(Client *client, Line *line, Millis now) {
    Denial denial = (Denial)line_take_choice(line, DENIAL_NAMES, DENIAL_COUNT);
    client->is_doubted = denial >= DENIAL_MALFORMED && denial <= DENIAL_FLOOD;
    hang_up(client, denial, now);
}

// A server never relays a player's own keys, and its own board could not take them.
static bool take_news(Client *client, Line *line, Millis now) {
    Transcript *transcript = &client->room.transcript;
    Line words = *line;
    Side side = line_take_player(&words);
    if ((line->verb == VERB_KEYS && side == client->room.side) ||
        !transcript_read(transcript, line)) {
        return false;
    }
    if (line->verb == VERB_KEYS) {
        pacer_note_arrival(&client->pacer, transcript_round(transcript)->tracks[side].known);
    } else if (line->verb != VERB_RESULT) {
        client->is_void = false;
        client_round_begin(client, now);
    }
    return true;
}

static bool take_pace(Client *client, Line *line) {
    if (line->verb == VERB_HOLD) {
        Side side = line_take_player(line);
        client_round_stop(client, side, line_take_time(line));
    } else {
        Millis go_at = line_take_time(line);
        pacer_go(&client->pacer, go_at, line_take_time(line));
        client->pacer.is_going = !client->is_away || !client_is_player(client);
    }
    return line_is_done(line);
}

// False if the line makes no sense here.
static bool take_line(Client *client, Line *line, Millis now) {
    bool is_syncing = client->state == LINK_SYNCING;
    bool is_joined = client->state == LINK_JOINED;
    if (verb_is_of_transcript(line->verb)) {
        return is_syncing ? transcript_read(&client->incoming.transcript, line)
                          : is_joined && take_news(client, line, now);
    }
    if (line->verb == VERB_PONG) {
        Millis sent_at = line_take_time(line);
        server_clock_sample(&client->clock, sent_at, line_take_time(line), now);
    } else if (line->verb == VERB_REFUSED) {
        take_refusal(client, line, now);
    } else if (line->verb == VERB_MISSING && client->state == LINK_GREETED) {
        take_missing(client, line, now);
    } else if (line->verb == VERB_SEAT) {
        take_seat(client, line, now);
    } else if (line->verb == VERB_ROOM) {
        return lobby_read(is_joined ? &client->room.lobby : &client->incoming.lobby, line);
    } else if (line->verb == VERB_SYNCED && is_syncing &&
               client->incoming.lobby.terms.game != NULL) {
        take_synced(client, now);
    } else {
        return is_joined && (line->verb == VERB_GO || line->verb == VERB_HOLD) &&
               take_pace(client, line);
    }
    return line_is_done(line);
}

static bool is_connected(const Client *client) {
    return client_link(client) != 0 && client->state != LINK_DIALLING;
}

void client_receive(Client *client, Span bytes, Millis now) {
    client->asked_at = NEVER;
    Span text;
    bool ok = true;
    while (ok && is_connected(client) && line_joiner_take(&client->in, &bytes, &text)) {
        Line line = line_open(text);
        ok = take_line(client, &line, now);
    }
    if (is_connected(client) && (!ok || client->in.has_failed)) {
        hang_up(client, DENIAL_MALFORMED, now);
    }
    if (!is_connected(client)) {
        forget_connection(client);
    }
}

static Millis retry_gap(const Client *client) {
    return min_millis((Millis)FIRST_RETRY_MS * client->failures, LAST_RETRY_MS);
}

void client_advance(Client *client, Millis now) {
    Millis since = client->state == LINK_DIALLING ? client->state_at : client->asked_at;
    if (client->state == LINK_DOWN && now - client->state_at >= retry_gap(client)) {
        dial(client, now);
    } else if (client_link(client) != 0 && (now - PATIENCE_MS > since || client->out.failed)) {
        client_disconnected(client, now);
    } else if (is_connected(client) && now - client->pinged_at >= PING_GAP_MS) {
        line_begin(VERB_PING, &client->out);
        note_ping(client, now);
    }
    client_round_advance(client, now);
}
