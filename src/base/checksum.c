#include "base/checksum.h"

enum {
    CHECKSUM_PRIME = 0x01000193, // the FNV prime; CHECKSUM_START is the offset basis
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

Checksum checksum_add(Checksum checksum, Span text) {
    for (Span word = take_word(&text); word.length > 0; word = take_word(&text)) {
        for (size_t i = 0; i < word.length; i++) {
            checksum = (checksum ^ (uint8_t)word.start[i]) * CHECKSUM_PRIME;
        }
        checksum = (checksum ^ ' ') * CHECKSUM_PRIME;
    }
    return checksum;
}
