#include "hosts/wasm/store/browser_store.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Store browser_store(void) {
    return (Store){
        .entries = &BROWSER_ENTRIES, .saves = &BROWSER_SAVES, .history = &BROWSER_HISTORY};
}

StorageKey storage_key(const char *format, ...) {
    StorageKey key;
    va_list parts;
    va_start(parts, format);
    vsnprintf(key.text, sizeof key.text, format, parts);
    va_end(parts);
    return key;
}

char *take_string(char **rest, char separator) {
    char *string = *rest;
    char *end = strchr(string, separator);
    if (end == NULL) {
        *rest += strlen(string);
    } else {
        *end = '\0';
        *rest = end + 1;
    }
    return string;
}

char *take_field(char **rest) {
    return take_string(rest, '\x1F');
}

bool take_flag(char **rest) {
    return strcmp(take_field(rest), "true") == 0;
}

bool read_whole_number(const char *text, int64_t *number) {
    uint64_t read = 0;
    bool ok = span_to_number(span_of(text), &read) && read < (uint64_t)1 << 53;
    *number = ok ? (int64_t)read : 0;
    return ok;
}
