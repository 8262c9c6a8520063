#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Text *text, size_t extra) {
    ASSERT(text->length == 0 || text->length < text->capacity);
    size_t needed = text->length + extra + 1;
    if (text->failed || needed <= text->capacity) {
        return !text->failed;
    }
    char *grown = realloc(text->data, 2 * needed);
    if (grown == NULL) {
        text->failed = true;
        return false;
    }
    text->data = grown;
    text->capacity = 2 * needed;
    return true;
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    if (!make_room(text, count)) {
        return;
    }
    memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    text_add_bytes(text, &character, 1);
}

// Gives the length that it needs, which may be more than there was room for.
static int print_into_room(Text *text, const char *format, va_list arguments) {
    char *end = text->data != NULL ? text->data + text->length : NULL;
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(end, text->capacity - text->length, format, copy);
    va_end(copy);
    return length;
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t room = text->capacity - text->length;
    int length = text->failed ? -1 : print_into_room(text, format, arguments);
    bool fits = length >= 0 && make_room(text, (size_t)length);
    if (fits && (size_t)length >= room) {
        print_into_room(text, format, arguments);
    }
    va_end(arguments);
    text->length += fits ? (size_t)length : 0;
    if (text->data != NULL) {
        text->data[text->length] = '\0';
    }
}

const char *text_string(const Text *text) {
    return text->length == 0 ? "" : text->data;
}

void text_drop_front(Text *text, size_t count) {
    ASSERT(count <= text->length);
    if (count > 0) {
        text->length -= count;
        memmove(text->data, text->data + count, text->length + 1);
    }
}

void text_cut(Text *text, size_t length) {
    ASSERT(length <= text->length);
    if (length > 0) {
        text->data[length] = '\0';
    }
    text->length = length;
    text->failed = false;
}

void text_clear(Text *text) {
    text_cut(text, 0);
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}
