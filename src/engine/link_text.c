#include "engine/link_text.h"

#include "base/unicode.h"

#include <string.h>

static const char HEXADECIMAL[] = "0123456789abcdef";

static char take_byte(Span *rest) {
    ASSERT(rest->length > 0);
    rest->length--;
    return *rest->start++;
}

Span link_span(const Text *text) {
    return (Span){text_string(text), text->length};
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
        return refuse(error, 0, "the link is cut off; copy all of it");
    }
    const char *found = strchr(alphabet, rest->start[0]);
    if (found == NULL || *found == '\0') {
        Span character = {rest->start, unicode_character_size(rest->start, rest->length)};
        return refuse(error, 0, "the link has the character %s, which does not belong there",
                      span_quote(character).text);
    }
    take_byte(rest);
    *digit = (int)(found - alphabet);
    return true;
}
