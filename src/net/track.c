#include "net/track.h"

#include "formats/replay_tokens.h"

#include <string.h>

void track_free(Track *track) {
    text_free(&track->words);
    *track = (Track){0};
}

static int room_at(const Track *track, Millis time) {
    return (int)((INPUT_CREDIT_MS - max_millis(track->paid_until - time, 0)) / INPUT_COST_MS);
}

int track_room(const Track *track) {
    return room_at(track, track->known);
}

// A move made outright, or garbage, is not a player's to send.
static bool is_legal(const Game *game, Input input) {
    if (input.kind == INPUT_HANDLING) {
        return game_has_setting(game, (HandlingSetting)input.subject);
    }
    return input.kind == INPUT_PRESS || input.kind == INPUT_RELEASE;
}

Denial track_add(Track *track, const Setup *setup, Input input) {
    if (input.time < track->known) {
        return DENIAL_OUT_OF_ORDER;
    }
    if (!is_legal(setup->game, input) || input.time > LONGEST_ROUND_MS) {
        return DENIAL_ILLEGAL;
    }
    if (room_at(track, input.time) == 0) {
        return DENIAL_FLOOD;
    }
    size_t length = track->words.length;
    token_write_input(setup, input, track->last, &track->words);
    if (track->words.failed) {
        text_cut(&track->words, length);
        return DENIAL_FULL;
    }
    track->last = input.time;
    track->known = input.time;
    track->paid_until = max_millis(track->paid_until, input.time) + INPUT_COST_MS;
    if (input.kind != INPUT_HANDLING) {
        unsigned bit = 1U << input.subject;
        track->held = input.kind == INPUT_PRESS ? track->held | bit : track->held & ~bit;
    }
    return DENIAL_NONE;
}

static Denial extend(Track *track, const Setup *setup, Span words, Millis known) {
    for (Span word = take_word(&words); word.length > 0; word = take_word(&words)) {
        Input input;
        Denial denial = token_read_input(setup, word, track->last, &input)
                            ? track_add(track, setup, input)
                            : DENIAL_ILLEGAL;
        if (denial != DENIAL_NONE) {
            return denial;
        }
    }
    if (known < track->known) {
        return DENIAL_OUT_OF_ORDER;
    }
    track->known = known;
    return known <= LONGEST_ROUND_MS ? DENIAL_NONE : DENIAL_ILLEGAL;
}

Denial track_extend(Track *track, const Setup *setup, Span words, Millis known) {
    Track before = *track;
    Denial denial = extend(track, setup, words, known);
    if (denial != DENIAL_NONE) {
        text_cut(&track->words, before.words.length);
        before.words = track->words;
        *track = before;
    }
    return denial;
}

Span track_words_from(const Track *track, TrackCursor cursor) {
    ASSERT(cursor.offset <= track->words.length);
    return (Span){text_string(&track->words) + cursor.offset, track->words.length - cursor.offset};
}

bool track_next(const Track *track, const Setup *setup, TrackCursor *cursor, Input *input) {
    Span rest = track_words_from(track, *cursor);
    Span word = span_take_until(&rest, ' ');
    if (word.length == 0 || !token_read_input(setup, word, cursor->time, input)) {
        return false;
    }
    *cursor = (TrackCursor){track->words.length - rest.length, input->time};
    return true;
}

bool track_leads_to(const Track *earlier, const Track *later, const Setup *setup) {
    size_t length = earlier->words.length;
    if (earlier->known > later->known || length > later->words.length ||
        memcmp(text_string(&earlier->words), text_string(&later->words), length) != 0) {
        return false;
    }
    TrackCursor cursor = track_end(earlier);
    Input next;
    return !track_next(later, setup, &cursor, &next) || next.time >= earlier->known;
}
