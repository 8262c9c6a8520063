#include "base/json.h"

#include <inttypes.h>
#include <string.h>

static void write_quoted(Text *out, const char *string) {
    text_add_char(out, '"');
    for (; *string != '\0'; string++) {
        if ((unsigned char)*string < ' ') {
            text_printf(out, "\\u%04x", (unsigned)*string);
            continue;
        }
        if (*string == '"' || *string == '\\') {
            text_add_char(out, '\\');
        }
        text_add_char(out, *string);
    }
    text_add_char(out, '"');
}

// The last character written tells whether a comma is due, so the writer needs no state.
static void begin_value(Text *out, const char *key) {
    if (out->length > 0 && strchr("{[\n", out->data[out->length - 1]) == NULL) {
        text_add_char(out, ',');
    }
    if (key != NULL) {
        write_quoted(out, key);
        text_add_char(out, ':');
    }
}

void json_open_object(Text *out, const char *key) {
    begin_value(out, key);
    text_add_char(out, '{');
}

void json_close_object(Text *out) {
    text_add_char(out, '}');
}

void json_open_array(Text *out, const char *key) {
    begin_value(out, key);
    text_add_char(out, '[');
}

void json_close_array(Text *out) {
    text_add_char(out, ']');
}

void json_put_string(Text *out, const char *key, const char *value) {
    if (value == NULL) {
        json_put_null(out, key);
        return;
    }
    begin_value(out, key);
    write_quoted(out, value);
}

void json_put_number(Text *out, const char *key, int64_t value) {
    begin_value(out, key);
    text_printf(out, "%" PRId64, value);
}

void json_put_unsigned(Text *out, const char *key, uint64_t value) {
    begin_value(out, key);
    text_printf(out, "%" PRIu64, value);
}

void json_put_digits(Text *out, const char *key, uint64_t value) {
    begin_value(out, key);
    text_printf(out, "\"%" PRIu64 "\"", value);
}

void json_put_bool(Text *out, const char *key, bool value) {
    begin_value(out, key);
    text_add(out, value ? "true" : "false");
}

void json_put_null(Text *out, const char *key) {
    begin_value(out, key);
    text_add(out, "null");
}
