#include "net/client_round.h"

enum {
    // A track's room that presses leave, so that a release is never refused.
    ROOM_FOR_RELEASES = 2 * BUTTON_COUNT,
};

// Null unless it is playing in a round.
static Track *own_track(const Client *client) {
    const Transcript *transcript = &client->room.transcript;
    bool is_playing = client_is_player(client) && transcript_is_live(transcript);
    return is_playing ? &transcript_round(transcript)->tracks[client->room.side] : NULL;
}

static void move_boards(Client *client, Millis now) {
    pacer_advance(&client->pacer, &client->clock, &client->room.transcript, &client->live,
                  client->room.side, now);
}

bool client_is_running(const Client *client) {
    const Track *track = own_track(client);
    return track != NULL && client->pacer.is_going &&
           pacer_time_to_start(&client->pacer, track->known) == 0;
}

bool client_perform(Client *client, InputKind kind, uint32_t subject, int value) {
    Track *track = own_track(client);
    if (track == NULL || (kind == INPUT_RELEASE ? (track->held >> subject & 1) == 0
                                                : track_room(track) <= ROOM_FOR_RELEASES)) {
        return false;
    }
    Input input = {track->known, kind, subject, value};
    if (track_add(track, &client->room.transcript.rules, input) != DENIAL_NONE) {
        return false;
    }
    move_boards(client, client->pacer.now);
    return true;
}

static void send_inputs(Client *client) {
    const Track *track = own_track(client);
    if (track == NULL || client->state != LINK_JOINED ||
        (track->known == client->sent_known && track->words.length == client->sent.offset)) {
        return;
    }
    Text *out = &client->out;
    Span words = track_words_from(track, client->sent);
    line_begin(VERB_PLAY, out);
    line_put_number((uint64_t)client->room.transcript.round_count, out);
    line_put_time(track->known, out);
    line_put_number(live_round_check(&client->live, client->room.side), out);
    text_add_char(out, ' ');
    text_add_bytes(out, words.start, words.length);
    line_end(out);
    client->sent = track_end(track);
    client->sent_known = track->known;
    client->sent_at = client->pacer.now;
}

void client_round_stop(Client *client, Side held_for, Millis deadline) {
    pacer_hold(&client->pacer, held_for, deadline);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        client_perform(client, INPUT_RELEASE, button, 0);
    }
    send_inputs(client);
}

void client_round_advance(Client *client, Millis now) {
    if (!transcript_has_match(&client->room.transcript)) {
        return;
    }
    move_boards(client, now);
    if (now - client->sent_at >= pacer_beat(&client->pacer)) {
        send_inputs(client);
    }
}

void client_round_begin(Client *client, Millis now) {
    client->epoch++;
    client->pacer = pacer_new(now);
    client->sent = (TrackCursor){0};
    client->sent_known = 0;
    if (transcript_has_match(&client->room.transcript)) {
        live_round_begin(&client->live, &client->room.transcript);
        client->pacer.shown = round_settled(transcript_round(&client->room.transcript));
        move_boards(client, now);
        // What has been played already is not heard again.
        effects_drop_cues(&client->live.match.runs[SIDE_LEFT].play.effects);
        effects_drop_cues(&client->live.match.runs[SIDE_RIGHT].play.effects);
    }
}

static bool is_ahead_of_server(const Client *client) {
    const Transcript *own = &client->room.transcript;
    const Transcript *servers = &client->incoming.transcript;
    if (own_track(client) == NULL || client->is_doubted || !transcript_is_live(servers) ||
        !transcript_is_of_same_match(own, servers) || own->round_count != servers->round_count) {
        return false;
    }
    Side side = client->room.side;
    const RoundRecord *had = transcript_round(own);
    const RoundRecord *sent = transcript_round(servers);
    return had->is_repeated == sent->is_repeated &&
           track_leads_to(&sent->tracks[side], &had->tracks[side], &own->rules) &&
           track_leads_to(&had->tracks[side_other(side)], &sent->tracks[side_other(side)],
                          &own->rules);
}

void client_round_adopt(Client *client, Millis now) {
    Transcript *transcript = &client->room.transcript;
    Track kept = {0};
    bool is_ahead = is_ahead_of_server(client);
    if (is_ahead) {
        kept = *own_track(client);
        *own_track(client) = (Track){0};
    }
    if (transcript_has_match(&client->incoming.transcript)) {
        client->is_void = false;
    } else {
        client->is_void |= transcript_is_under_way(transcript);
    }
    transcript_free(transcript);
    *transcript = client->incoming.transcript;
    client->incoming.transcript = (Transcript){0};
    client->is_doubted = false;

    Track *track = own_track(client);
    TrackCursor sent = track != NULL ? track_end(track) : (TrackCursor){0};
    Millis sent_known = track != NULL ? track->known : 0;
    if (is_ahead && track != NULL) {
        track_free(track);
        *track = kept;
    }
    client_round_begin(client, now);
    client->sent = sent;
    client->sent_known = sent_known;
    client_round_stop(client, SIDE_NONE, 0);
}
