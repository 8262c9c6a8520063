#include "formats/document_unwrap.h"

#include "base/checksum.h"
#include "base/message.h"
#include "base/unicode.h"

#include <ctype.h>

enum {
    NARROWEST_WRAP = 40,
    LONGEST_GREETING = 64 * 1024,
    CHECK_LENGTH = sizeof "=123456" - 1,
};

static const char *const KIND_NAMES[DOCUMENT_KIND_COUNT] = {
    [DOCUMENT_REPLAY] = "replay", [DOCUMENT_SAVE] = "save",   [DOCUMENT_EXPORT] = "export",
    [DOCUMENT_MATCH] = "match",   [DOCUMENT_STUDY] = "study",
};

DocumentKind document_kind_named(Span name) {
    DocumentKind kind = DOCUMENT_KIND_COUNT - 1;
    while (kind != DOCUMENT_UNKNOWN && !span_equals(name, KIND_NAMES[kind])) {
        kind--;
    }
    return kind;
}

DocumentKind document_read_title(Span *line, uint64_t *version) {
    if (!span_equals(take_word(line), "tsubu")) {
        return DOCUMENT_UNKNOWN;
    }
    DocumentKind kind = document_kind_named(take_word(line));
    return span_to_number(take_word(line), version) && *version > 0 ? kind : DOCUMENT_UNKNOWN;
}

// Removes any words before a first line, such as the sender's name. A sentence that only mentions
// one is none, and nor is a quoted line of an export.
static DocumentKind find_title(Span *line) {
    uint64_t version = 0;
    for (Span rest = *line; rest.length > 0 && rest.start[0] != '|'; take_word(&rest)) {
        Span after = rest;
        DocumentKind kind = document_read_title(&after, &version);
        if (kind != DOCUMENT_UNKNOWN && (after.length == 0 || rest.start == line->start)) {
            *line = span_trim(rest);
            return kind;
        }
    }
    return DOCUMENT_UNKNOWN;
}

DocumentKind document_kind_of(const char *bytes, size_t count) {
    Text message = {0};
    unicode_fold(&message, bytes, count < LONGEST_GREETING ? count : LONGEST_GREETING);
    DocumentKind kind = DOCUMENT_UNKNOWN;
    Span rest = {text_string(&message), message.length};
    while (rest.length > 0 && kind == DOCUMENT_UNKNOWN) {
        Span line = message_take_line(&rest);
        kind = find_title(&line);
    }
    text_free(&message);
    return kind;
}

static bool ends_in_check(Span line) {
    Span before = span_trim_end(line, "0123456789abcdef");
    Span words = span_trim_end(before, "=");
    return line.length - words.length == CHECK_LENGTH && before.length - words.length == 1 &&
           (words.length == 0 || words.start[words.length - 1] == ' ');
}

// Whether the line starts as a header line, an entry or a quoted line does. Inputs never do.
static bool starts_afresh(Span line) {
    Span word = take_word(&line);
    Span name = span_take_any(&word, "abcdefghijklmnopqrstuvwxyz_-");
    return span_equals(word, ":") || span_take_prefix(&word, "|") ||
           (word.length == 0 && name.length > sizeof "x-" - 1);
}

static bool is_ascii(Span line) {
    while (line.length > 0 && isascii(line.start[line.length - 1])) {
        line.length--;
    }
    return line.length == 0;
}

// Every word is under a check, so a wrong join can only lead to a refusal. A line with a foreign
// character stays apart, to be refused by its own number.
static bool continues(Span above, Span line, bool is_ending) {
    return (!is_ending || span_contains(line, '=')) && !ends_in_check(above) &&
           !starts_afresh(line) && is_ascii(line);
}

// What follows the ending is a signature, unless it may be more of this document or another one.
static bool may_belong(Span line, bool touches_ending) {
    bool could_be_ours = touches_ending && is_ascii(line) && !isupper(line.start[0]);
    return could_be_ours || ends_in_check(line) || find_title(&line) != DOCUMENT_UNKNOWN;
}

typedef struct {
    Text *out;
    DocumentKind kind;
    Span above;      // the last line that was copied, or its last piece
    int breaks_owed; // since that line began
    bool touches;    // nothing stands between that line and the next
    int joins;       // of lines long enough to have been wrapped
    bool is_ending;  // that line, or one before it, is the ending
} Unwrapper;

static void add_line(Unwrapper *unwrapper, Span line) {
    Span above = unwrapper->above;
    // A save is only ever stored, and where its lines end tells which chunks are whole.
    if (unwrapper->kind != DOCUMENT_SAVE && above.length > 0 &&
        continues(above, line, unwrapper->is_ending)) {
        // Only a word that fills its line is ever broken.
        bool is_broken = !span_contains(above, ' ') && above.length >= NARROWEST_WRAP;
        text_add(unwrapper->out, is_broken ? "" : " ");
        unwrapper->joins += above.length >= NARROWEST_WRAP;
    } else if (unwrapper->is_ending && !may_belong(line, unwrapper->touches)) {
        return;
    } else {
        for (; unwrapper->breaks_owed > 0; unwrapper->breaks_owed--) {
            text_add_char(unwrapper->out, '\n');
        }
    }
    text_add_bytes(unwrapper->out, line.start, line.length);
    unwrapper->above = line;
    unwrapper->is_ending |= unwrapper->kind != DOCUMENT_SAVE && span_take_prefix(&line, "end ");
}

bool document_unwrap(Span message, Text *out) {
    Unwrapper unwrapper = {.out = out};
    for (Span rest = message; rest.length > 0; unwrapper.breaks_owed++) {
        Span line = message_take_line(&rest);
        if (unwrapper.kind == DOCUMENT_UNKNOWN) {
            unwrapper.kind = find_title(&line);
        }
        if (unwrapper.kind != DOCUMENT_UNKNOWN && line.length > 0 && !message_is_divider(line)) {
            add_line(&unwrapper, line);
        }
        unwrapper.touches = unwrapper.above.start == line.start;
    }
    if (out->length > 0 && (!unwrapper.touches || message.start[message.length - 1] == '\n')) {
        text_add_char(out, '\n');
    }
    // A single join may be no more than a damaged check.
    return unwrapper.joins > 1;
}
