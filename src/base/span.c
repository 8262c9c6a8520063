#include "base/span.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum {
    QUOTE_BYTES = 32, // leaves room in a Quote for one more escaped character and the marks
};

// Not tolower(): a position must read the same in every locale.
static int lower_case(char character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static bool is_separator(char character) {
    return character == ' ' || character == ',';
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static Span take(Span *rest, size_t length) {
    ASSERT(length <= rest->length);
    Span taken = {rest->start, length};
    if (length > 0) {
        rest->start += length;
        rest->length -= length;
    }
    return taken;
}

static void skip_separators(Span *rest) {
    span_take_any(rest, " ,");
}

Span span_of(const char *string) {
    return (Span){string, strlen(string)};
}

Span span_trim(Span span) {
    span_take_any(&span, " ");
    return span_trim_end(span, " ");
}

Span span_trim_end(Span span, const char *characters) {
    while (span.length > 0 && span_contains(span_of(characters), span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

bool span_equals(Span span, const char *word) {
    return span_take_prefix(&span, word) && span.length == 0;
}

bool span_contains(Span span, char character) {
    return span.length > 0 && memchr(span.start, character, span.length) != NULL;
}

bool span_includes(Span span, const char *text) {
    for (; span.length > 0; take(&span, 1)) {
        if (span_take_prefix(&span, text)) {
            return true;
        }
    }
    return false;
}

Span span_take_any(Span *rest, const char *characters) {
    size_t length = 0;
    while (length < rest->length && span_contains(span_of(characters), rest->start[length])) {
        length++;
    }
    return take(rest, length);
}

Span span_take_until(Span *rest, char delimiter) {
    size_t length = 0;
    while (length < rest->length && rest->start[length] != delimiter) {
        length++;
    }
    Span taken = take(rest, length);
    take(rest, rest->length > 0 ? 1 : 0);
    return taken;
}

Span span_take_word(Span *rest) {
    skip_separators(rest);
    size_t length = 0;
    while (length < rest->length && !is_separator(rest->start[length])) {
        length++;
    }
    return take(rest, length);
}

Span span_take_character(Span *rest) {
    skip_separators(rest);
    return take(rest, rest->length == 0 ? 0 : unicode_character_size(rest->start, rest->length));
}

bool span_take_prefix(Span *rest, const char *prefix) {
    size_t length = strlen(prefix);
    if (rest->length < length) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        if (lower_case(rest->start[i]) != lower_case(prefix[i])) {
            return false;
        }
    }
    take(rest, length);
    return true;
}

bool span_take_number(Span *rest, uint64_t *number) {
    uint64_t value = 0;
    size_t length = 0;
    while (length < rest->length && is_digit(rest->start[length])) {
        uint64_t digit = (uint64_t)(rest->start[length++] - '0');
        if (value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    take(rest, length);
    *number = value;
    return length > 0;
}

int span_take_letter(Span *rest, const char *alphabet) {
    for (int i = 0; rest->length > 0 && alphabet[i] != '\0'; i++) {
        if (lower_case(alphabet[i]) == lower_case(rest->start[0])) {
            take(rest, 1);
            return i;
        }
    }
    return -1;
}

bool span_is_digits(Span span) {
    for (size_t i = 0; i < span.length; i++) {
        if (!is_digit(span.start[i])) {
            return false;
        }
    }
    return span.length > 0;
}

bool span_to_number(Span span, uint64_t *number) {
    return span_take_number(&span, number) && span.length == 0;
}

Quote span_quote(Span span) {
    Text shown = {0};
    while (span.length > 0 && shown.length < QUOTE_BYTES) {
        Span character = take(&span, unicode_character_size(span.start, span.length));
        unicode_add_visible(&shown, character.start, character.length);
    }
    Quote quote;
    snprintf(quote.text, sizeof quote.text, "\"%s%s\"", text_string(&shown),
             span.length > 0 ? "..." : "");
    text_free(&shown);
    return quote;
}

bool span_has_word(Span words, const char *word) {
    while (words.length > 0) {
        if (span_equals(span_take_word(&words), word)) {
            return true;
        }
    }
    return false;
}
