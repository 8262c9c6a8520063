#include "formats/escaped_word.h"

static const char HEX_DIGITS[] = "0123456789ABCDEF";

void escaped_word_write(Span text, Text *out) {
    text_add(out, text.length > 0 ? " " : "");
    for (size_t i = 0; i < text.length; i++) {
        uint8_t byte = (uint8_t)text.start[i];
        // A reader takes a backtick at the end of a line for chat's mark of code.
        if (byte <= ' ' || byte > '~' || byte == '%' || byte == '=' || byte == '`') {
            char escape[] = {'%', HEX_DIGITS[byte >> 4], HEX_DIGITS[byte & 0xF]};
            text_add_bytes(out, escape, sizeof escape);
        } else {
            text_add_char(out, (char)byte);
        }
    }
}

bool escaped_word_read(Span word, char *text, size_t *length) {
    for (*length = 0; word.length > 0; ++*length) {
        int byte = (uint8_t)word.start[0];
        word = (Span){word.start + 1, word.length - 1};
        if (byte == '%') {
            int high = span_take_letter(&word, HEX_DIGITS);
            int low = span_take_letter(&word, HEX_DIGITS);
            if (high < 0 || low < 0) {
                return false;
            }
            byte = high << 4 | low;
        }
        text[*length] = (char)byte;
    }
    return true;
}
