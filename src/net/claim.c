#include "net/claim.h"

#include "net/transcript_lines.h"

void seat_key_write(const SeatKey *key, Text *out) {
    line_put_secret(&key->token, out);
    line_put_side(key->side, out);
    line_put_secret(&key->pact, out);
}

SeatKey seat_key_take(Line *line) {
    SeatKey key = {.token = line_take_secret(line, TOKEN_LENGTH)};
    key.side = line_take_side(line);
    key.pact = line_take_secret(line, TOKEN_LENGTH);
    return key;
}

void claim_write(const Claim *claim, Text *out) {
    line_begin(VERB_CLAIM, out);
    line_put_side(claim->side, out);
    line_put_secret(&claim->pact, out);
    line_end(out);
    lobby_write(&claim->lobby, out);
    transcript_write(&claim->transcript, out);
    line_write(VERB_CLAIMED, out);
}

bool claim_read(Claim *claim, Line *line) {
    switch (line->verb) {
    case VERB_CLAIM:
        claim->side = line_take_player(line);
        claim->pact = line_take_secret(line, TOKEN_LENGTH);
        return line_is_done(line);
    case VERB_ROOM:
        return lobby_read(&claim->lobby, line);
    case VERB_CLAIMED:
        return line_is_done(line) && claim->lobby.terms.game != NULL;
    default:
        return transcript_read(&claim->transcript, line);
    }
}
