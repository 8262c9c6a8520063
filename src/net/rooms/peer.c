#include "net/rooms/peer.h"

void peer_flush(Peer *peer) {
    if (peer->out.failed || peer->out.length > MOST_UNREAD_BYTES) {
        // A line may be half sent, so it cannot be told why.
        text_free(&peer->out);
        peer->denial = DENIAL_SLOW_READER;
    }
    peer->host->wake(peer);
}

void peer_send(Peer *peer, const Text *lines) {
    if (peer->denial == DENIAL_NONE && (lines->length > 0 || lines->failed)) {
        text_add_bytes(&peer->out, text_string(lines), lines->length);
        peer->out.failed |= lines->failed;
        peer_flush(peer);
    }
}

void peer_deny(Peer *peer, Denial denial) {
    if (peer->denial == DENIAL_NONE) {
        peer->denial = denial;
        line_begin(VERB_REFUSED, &peer->out);
        line_put_word(DENIAL_NAMES[denial], &peer->out);
        line_end(&peer->out);
        peer_flush(peer);
    }
}

void peer_drop_claim(Peer *peer) {
    if (peer->claim != NULL) {
        transcript_free(&peer->claim->transcript);
        free(peer->claim);
    }
    peer->claim = NULL;
    peer->is_whole = false;
}
