#include "base/checksum.h"

enum {
    CHECK_PRIME = 0x01000193, // with CHECK_START, that of 32-bit FNV-1a
};

static bool is_gap(char character) {
    return character == ' ' || character == '\n';
}

Span take_word(Span *rest) {
    size_t start = 0;
    while (start < rest->length && is_gap(rest->start[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->length && !is_gap(rest->start[end])) {
        end++;
    }
    Span word = {rest->start + start, end - start};
    *rest = (Span){rest->start + end, rest->length - end};
    return word;
}

Check check_add(Check check, Span text) {
    for (Span word = take_word(&text); word.length > 0; word = take_word(&text)) {
        for (size_t i = 0; i < word.length; i++) {
            check = (check ^ (uint8_t)word.start[i]) * CHECK_PRIME;
        }
        check = (check ^ ' ') * CHECK_PRIME;
    }
    return check;
}
