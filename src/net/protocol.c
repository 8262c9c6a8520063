#include "net/protocol.h"

#include "formats/player_name.h"
#include "formats/replay_tokens.h"
#include "games/list.h"

#include <inttypes.h>
#include <string.h>

static const char *const VERB_NAMES[VERB_COUNT] = {
    [VERB_HELLO] = "hello",     [VERB_PING] = "ping",     [VERB_CLAIM] = "claim",
    [VERB_CLAIMED] = "claimed", [VERB_NAME] = "name",     [VERB_TERMS] = "terms",
    [VERB_READY] = "ready",     [VERB_PLAY] = "play",     [VERB_AWAY] = "away",
    [VERB_BACK] = "back",       [VERB_RESIGN] = "resign", [VERB_ROOM] = "room",
    [VERB_MATCH] = "match",     [VERB_ROUND] = "round",   [VERB_KEYS] = "keys",
    [VERB_RESULT] = "result",   [VERB_PONG] = "pong",     [VERB_MISSING] = "missing",
    [VERB_REFUSED] = "refused", [VERB_SEAT] = "seat",     [VERB_SYNCED] = "synced",
    [VERB_GO] = "go",           [VERB_HOLD] = "hold",
};

const char *const DENIAL_NAMES[DENIAL_COUNT] = {
    [DENIAL_NONE] = "none",
    [DENIAL_UPDATE] = "update",
    [DENIAL_FULL] = "full",
    [DENIAL_CROWDED] = "crowded",
    [DENIAL_REPLACED] = "replaced",
    [DENIAL_GONE] = "gone",
    [DENIAL_MALFORMED] = "malformed",
    [DENIAL_OUT_OF_ORDER] = "out_of_order",
    [DENIAL_ILLEGAL] = "illegal",
    [DENIAL_AHEAD] = "ahead",
    [DENIAL_DIVERGED] = "diverged",
    [DENIAL_FLOOD] = "flood",
    [DENIAL_SLOW_READER] = "slow_reader",
    [DENIAL_IDLE] = "idle",
    [DENIAL_STOPPING] = "stopping",
};

static const char *const SIDE_WORDS[] = {"left", "right", "none"};

// Crockford's base 32, which has no letters that look alike.
static const char SECRET_LETTERS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const char NO_SECRET[] = "-";

Secret secret_new(uint64_t (*random)(void), int length) {
    ASSERT(length <= TOKEN_LENGTH);
    Secret secret = {""};
    for (int i = 0; i < length; i++) {
        secret.text[i] = SECRET_LETTERS[random() % (sizeof SECRET_LETTERS - 1)];
    }
    return secret;
}

bool secret_read(Span text, int length, Secret *secret) {
    Secret read = {""};
    for (int i = 0; i < length; i++) {
        int letter = span_take_letter(&text, SECRET_LETTERS);
        if (letter < 0) {
            return false;
        }
        read.text[i] = SECRET_LETTERS[letter];
    }
    if (text.length == 0) {
        *secret = read;
    }
    return text.length == 0;
}

bool secret_matches(const Secret *one, const Secret *other) {
    int difference = 0;
    for (size_t i = 0; i < sizeof one->text; i++) {
        difference |= one->text[i] ^ other->text[i];
    }
    return difference == 0 && one->text[0] != '\0';
}

static int index_of(Span word, const char *const *names, int count) {
    int index = 0;
    while (index < count && !span_equals(word, names[index])) {
        index++;
    }
    return index;
}

Line line_open(Span text) {
    Verb verb = (Verb)index_of(take_word(&text), VERB_NAMES, VERB_COUNT);
    return (Line){verb, text, verb == VERB_COUNT};
}

bool line_is_done(const Line *line) {
    return !line->is_bad && span_trim(line->rest).length == 0;
}

uint64_t line_take_number(Line *line, uint64_t most) {
    uint64_t number = 0;
    bool ok = token_read_number(take_word(&line->rest), "", most, &number);
    line->is_bad |= !ok;
    return ok ? number : 0;
}

Millis line_take_time(Line *line) {
    return (Millis)line_take_number(line, LARGEST_STORED_NUMBER);
}

int line_take_choice(Line *line, const char *const *names, int count) {
    int index = index_of(take_word(&line->rest), names, count);
    line->is_bad |= index == count;
    return index < count ? index : 0;
}

Side line_take_side(Line *line) {
    return (Side)line_take_choice(line, SIDE_WORDS, COUNT_OF(SIDE_WORDS));
}

Side line_take_player(Line *line) {
    return (Side)line_take_choice(line, SIDE_WORDS, SIDE_COUNT);
}

const Game *line_take_game(Line *line) {
    const Game *game = games_named(take_word(&line->rest));
    bool ok = game != NULL && game->versus != NULL;
    line->is_bad |= !ok;
    return ok ? game : NULL;
}

Secret line_take_secret(Line *line, int length) {
    Span word = take_word(&line->rest);
    Secret secret = {""};
    line->is_bad |= !span_equals(word, NO_SECRET) && !secret_read(word, length, &secret);
    return secret;
}

PlayerName line_take_name(Line *line) {
    PlayerName name = {""};
    line->is_bad |= !player_name_read(take_word(&line->rest), &name);
    return name;
}

void line_begin(Verb verb, Text *out) {
    text_add(out, VERB_NAMES[verb]);
}

void line_put_number(uint64_t number, Text *out) {
    text_printf(out, " %" PRIu64, number);
}

void line_put_time(Millis time, Text *out) {
    line_put_number((uint64_t)max_millis(time, 0), out);
}

void line_put_word(const char *word, Text *out) {
    text_add_char(out, ' ');
    text_add(out, word);
}

void line_put_side(Side side, Text *out) {
    line_put_word(SIDE_WORDS[side], out);
}

void line_put_secret(const Secret *secret, Text *out) {
    line_put_word(secret->text[0] != '\0' ? secret->text : NO_SECRET, out);
}

void line_end(Text *out) {
    text_add_char(out, '\n');
}

void line_write(Verb verb, Text *out) {
    line_begin(verb, out);
    line_end(out);
}

bool line_joiner_take(LineJoiner *joiner, Span *bytes, Span *line) {
    Text *partial = &joiner->partial;
    if (joiner->is_taken) {
        text_clear(partial);
        joiner->is_taken = false;
    }
    if (bytes->length == 0 || joiner->has_failed) {
        return false;
    }
    bool has_end = memchr(bytes->start, '\n', bytes->length) != NULL;
    Span part = span_take_until(bytes, '\n');
    if (partial->length + part.length > LONGEST_LINE) {
        joiner->has_failed = true;
        return false;
    }
    text_add_bytes(partial, part.start, part.length);
    *line = (Span){text_string(partial), partial->length};
    joiner->has_failed = partial->failed;
    joiner->is_taken = has_end && !partial->failed;
    return joiner->is_taken;
}
