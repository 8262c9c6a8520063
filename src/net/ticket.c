#include "net/ticket.h"

#include "net/client_round.h"

void ticket_write(const Client *client, Text *out) {
    if (client_is_player(client)) {
        SeatKey key = client_seat_key(client);
        text_add(out, client->code.text);
        seat_key_write(&key, out);
        line_end(out);
        claim_write(&client->room, out);
    }
}

// Takes a ticket's first line. False if that is damaged, or for another room.
static bool take_key(const Client *client, Span *lines, SeatKey *key) {
    Line line = {.rest = span_take_until(lines, '\n')};
    Secret code = line_take_secret(&line, CODE_LENGTH);
    *key = seat_key_take(&line);
    return line_is_done(&line) && secret_matches(&code, &client->code) &&
           key->token.text[0] != '\0';
}

void ticket_read_spares(Client *client, Span lines) {
    for (SeatKey key; lines.length > 0 && client->spare.side == SIDE_NONE;) {
        if (take_key(client, &lines, &key)) {
            client->spare = key;
        }
    }
}

void ticket_read(Client *client, Span ticket) {
    SeatKey key;
    if (!take_key(client, &ticket, &key)) {
        return;
    }
    client->token = key.token;
    Claim claim = {0};
    Line line;
    bool ok = true;
    do {
        line = line_open(span_take_until(&ticket, '\n'));
        ok = claim_read(&claim, &line);
    } while (ok && line.verb != VERB_CLAIMED);
    if (ok) {
        client->room = claim;
        client_round_begin(client, client->pacer.now);
    } else {
        transcript_free(&claim.transcript);
    }
}
