#include "engine/link_text.h"

#include "base/unicode.h"

#include <ctype.h>
#include <string.h>

enum {
    PLAIN_GAP = ' ',
    DOUBTFUL_GAP = '\n',
    NARROWEST_WRAP = 60, // of mail and terminals
    // No ordinary word, name or number reaches either of these.
    SURE_CHANGES = 4,
    SURE_LENGTH = 16,
};

static const char HEXADECIMAL[] = "0123456789abcdef";

static char take_byte(Span *rest) {
    ASSERT(rest->length > 0);
    rest->length--;
    return *rest->start++;
}

static bool refuse_cut_off(Error *error) {
    return refuse(error, 0, "the link is cut off; copy all of it");
}

static bool refuse_character(Span rest, Error *error) {
    Span character = {rest.start, unicode_character_size(rest.start, rest.length)};
    if (span_equals(character, UNICODE_REPLACEMENT)) {
        return refuse_encoding(error, 0);
    }
    return refuse(error, 0, "the link has the character %s, which does not belong there",
                  span_quote(character).text);
}

Span link_span(const Text *text) {
    return (Span){text_string(text), text->length};
}

typedef enum {
    WORD_PROSE,   // it starts as no part of a link does
    WORD_LETTERS, // "lol", "Thanks"
    WORD_CODE,    // "3u", "hC", "o", "player1"
    WORD_DATA,    // "18k4o_hC"
} WordKind;

typedef enum {
    CLASS_NONE,
    CLASS_SMALL,
    CLASS_CAPITAL,
    CLASS_DIGIT,
    CLASS_MARK,
} CharacterClass;

static CharacterClass class_of(char character) {
    if (isalpha((unsigned char)character)) {
        return character >= 'a' ? CLASS_SMALL : CLASS_CAPITAL;
    }
    if (isdigit((unsigned char)character) || character == '_') {
        return CLASS_DIGIT;
    }
    return span_contains(span_of("/?=&.@"), character) ? CLASS_MARK : CLASS_NONE;
}

// Judges the start of a word by how often its characters change class.
static WordKind kind_of(Span word) {
    int changes = 0;
    int length = 0;
    bool is_code = false;
    CharacterClass last = CLASS_NONE;
    for (; word.length > 0 && class_of(word.start[0]) != CLASS_NONE; length++) {
        CharacterClass next = class_of(take_byte(&word));
        changes += length > 0 && next != last;
        is_code |= next == CLASS_DIGIT || (next == CLASS_CAPITAL && last == CLASS_SMALL);
        last = next;
    }
    if (changes >= SURE_CHANGES || length >= SURE_LENGTH) {
        return WORD_DATA;
    }
    is_code |= length == 1 && last == CLASS_SMALL;
    // A count in Japanese has no space after it.
    if (is_code && (word.length == 0 || isascii(word.start[0]))) {
        return WORD_CODE;
    }
    return length > 0 ? WORD_LETTERS : WORD_PROSE;
}

// What goes before a word, or 0 if it is the rest of the one before.
static char gap_before(Span word, bool may_be_wrapped) {
    WordKind kind = kind_of(word);
    if (kind == WORD_DATA) {
        return 0;
    }
    return kind == WORD_CODE || (kind == WORD_LETTERS && may_be_wrapped) ? DOUBTFUL_GAP : PLAIN_GAP;
}

void link_join_lines(Span lines, Text *out) {
    Span previous = {0};
    bool follows_break = false;
    while (lines.length > 0) {
        Span rest = span_trim_end(span_take_until(&lines, '\n'), " \t\r");
        bool is_blank = rest.length == 0;
        while (rest.length > 0) {
            span_take_any(&rest, " \t");
            Span word = span_take_until(&rest, ' ');
            // A line break may since have become a space, or a blank line.
            char gap = gap_before(word, follows_break || previous.length >= NARROWEST_WRAP);
            text_add_bytes(out, &gap, gap != 0);
            text_add_bytes(out, word.start, word.length);
            previous = word;
            follows_break = false;
        }
        follows_break = !is_blank;
    }
}

// Whether a character outside ASCII, and the rest of its word, are prose and not damage. An
// ellipsis is how chat shows a link that it has cut.
static bool starts_prose(Span rest) {
    if (span_take_prefix(&rest, "\u2026") || span_take_prefix(&rest, UNICODE_REPLACEMENT)) {
        return false;
    }
    while (rest.length > 0 && !isascii(rest.start[0])) {
        take_byte(&rest);
    }
    return kind_of(rest) < WORD_CODE;
}

// Takes a link, and leaves the punctuation and words after it.
static Span take_link(Span *rest) {
    Span ahead = *rest;
    while (ahead.length > 0 && isascii(ahead.start[0]) &&
           !span_contains(span_of(LINK_GAPS "#<>()|\"'`"), ahead.start[0])) {
        // Brackets end a link, but for those of a size in its query: "?(6,12)".
        if (take_byte(&ahead) == '?' && span_take_prefix(&ahead, "(")) {
            span_take_any(&ahead, "0123456789,");
            span_take_prefix(&ahead, ")");
        }
    }
    Span link = span_trim_end((Span){rest->start, rest->length - ahead.length}, ".,:;!?]*~");
    *rest = (Span){rest->start + link.length, rest->length - link.length};
    return link;
}

bool link_read_to_its_end(Span text, LinkReader *read, void *into, Error *error) {
    Span link = take_link(&text);
    if (text.length > 0 && !isascii(text.start[0]) && !starts_prose(text)) {
        return refuse_character(text, error);
    }
    if (span_take_prefix(&text, "..")) {
        return refuse_cut_off(error);
    }
    if (text.length == 0 || take_byte(&text) != DOUBTFUL_GAP) {
        return read(link, into, error);
    }
    // The next word is surely no part of the link if the two together cannot be read.
    Span word = take_link(&text);
    Text joined = {0};
    text_add_bytes(&joined, link.start, link.length);
    text_add_bytes(&joined, word.start, word.length);
    bool may_be_part = word.length > 0 && (joined.failed || read(link_span(&joined), into, error));
    text_free(&joined);
    if (may_be_part) {
        return refuse(error, 0, "%s may or may not be part of the link; join it on, or remove it",
                      span_quote(word).text);
    }
    return read(link, into, error);
}

bool link_skip_past(Span *rest, const char *marker) {
    for (Span ahead = *rest; ahead.length > 0; take_byte(&ahead)) {
        if (span_take_prefix(&ahead, marker)) {
            *rest = ahead;
            return true;
        }
    }
    return false;
}

Span link_before_another(Span text, const char *inside, Notes *notes) {
    notes_add(notes, "the text has several links, and only the first is read");
    Span rest = {text.start, (size_t)(inside - text.start)};
    while (rest.length > 0) {
        Span ahead = rest;
        if (span_take_prefix(&ahead, "http://") || span_take_prefix(&ahead, "https://")) {
            break;
        }
        take_byte(&rest);
    }
    return (Span){text.start, (size_t)(rest.start - text.start)};
}

Span link_without_parameters(Span address) {
    address = span_take_until(&address, '?');
    return span_take_until(&address, '&');
}

Span link_parameter(Span query, const char *name) {
    while (query.length > 0) {
        Span value = span_take_until(&query, '&');
        // A link that was copied out of a page's source has "&amp;".
        span_take_prefix(&value, "amp;");
        if (span_equals(span_take_until(&value, '='), name)) {
            return value;
        }
    }
    return span_of("");
}

char link_take_unescaped(Span *rest) {
    char byte = take_byte(rest);
    if (byte != '%') {
        return byte;
    }
    Span ahead = *rest;
    int high = span_take_letter(&ahead, HEXADECIMAL);
    int low = span_take_letter(&ahead, HEXADECIMAL);
    if (high < 0 || low < 0) {
        return byte;
    }
    *rest = ahead;
    return (char)(high << 4 | low);
}

bool link_take_digit(Span *rest, const char *alphabet, int *digit, Error *error) {
    if (rest->length == 0) {
        return refuse_cut_off(error);
    }
    const char *found = strchr(alphabet, rest->start[0]);
    if (found == NULL || *found == '\0') {
        return refuse_character(*rest, error);
    }
    take_byte(rest);
    *digit = (int)(found - alphabet);
    return true;
}
