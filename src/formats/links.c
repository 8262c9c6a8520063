#include "formats/links.h"

#include "base/message.h"
#include "base/unicode.h"
#include "engine/link_text.h"
#include "engine/position_fields.h"
#include "games/list.h"

// Within a line, a "#" that touches a word is part of an address, a tag or a number.
static Span without_comment(Span line) {
    for (size_t i = 0; i < line.length; i++) {
        Span from = {line.start + i, line.length - i};
        if (span_take_prefix(&from, i == 0 ? "#" : " # ")) {
            return (Span){line.start, i};
        }
    }
    return line;
}

static bool marks_position_text(Span line) {
    if (!span_contains(line, ':')) {
        return false;
    }
    Span key = span_trim(span_take_until(&line, ':'));
    return span_equals(key, "game") || span_equals(key, "board");
}

// Leaves `lines` empty if the input is position text.
static void unescape_lines(Span rest, Text *lines) {
    while (rest.length > 0) {
        Span line = without_comment(message_take_line(&rest));
        if (marks_position_text(line)) {
            text_clear(lines);
            return;
        }
        while (line.length > 0) {
            text_add_char(lines, link_take_unescaped(&line));
        }
        text_add_char(lines, '\n');
    }
}

// Undoes what mail, chat and browsers do to a link: encodings, quoting, percent escapes and
// wrapping.
static Text unwrap(const char *bytes, size_t count) {
    Text folded = {0};
    Text lines = {0};
    Text link = {0};
    unicode_fold(&folded, bytes, count < MAX_POSITION_BYTES ? count : MAX_POSITION_BYTES);
    unescape_lines(link_span(&folded), &lines);
    link_join_lines(link_span(&lines), &link);
    link.failed = link.failed || folded.failed || lines.failed;
    text_free(&folded);
    text_free(&lines);
    return link;
}

static const Game *owner_of(const Text *link) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const LinkFormat *format = GAMES[i]->notation->links;
        if (format != NULL && format->recognises(link_span(link))) {
            return GAMES[i];
        }
    }
    return NULL;
}

bool link_is_recognised(const char *bytes, size_t count) {
    Text link = unwrap(bytes, count);
    bool recognised = owner_of(&link) != NULL;
    text_free(&link);
    return recognised;
}

static bool read_unwrapped(const Text *link, const Game **game, Position *position, Error *error) {
    if (link->failed) {
        return refuse(error, 0, "out of memory");
    }
    const Game *owner = owner_of(link);
    if (owner == NULL) {
        return refuse(error, 0, "this is not a link of any known kind");
    }
    Position found;
    if (!owner->notation->links->read(link_span(link), &found, error)) {
        return false;
    }
    *game = owner;
    *position = found;
    return true;
}

bool link_read(const char *bytes, size_t count, const Game **game, Position *position,
               Error *error) {
    if (count > MAX_POSITION_BYTES) {
        return refuse(error, 0, "the link is larger than %d KiB", MAX_POSITION_BYTES / 1024);
    }
    Text link = unwrap(bytes, count);
    bool ok = read_unwrapped(&link, game, position, error);
    text_free(&link);
    return ok;
}

bool link_write(const Game *game, const Position *position, Text *out, Error *error) {
    if (game->notation->links == NULL) {
        return refuse(error, 0, "%s has no link format; share the position text", game->name);
    }
    return game->notation->links->write(position, out, error);
}

const char *link_format(const Game *game) {
    return game->notation->links != NULL ? game->notation->links->name : NULL;
}
