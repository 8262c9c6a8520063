// A small module for bindings.spec.ts, with each kind of value going each way.
#include "hosts/wasm/export.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    SMALL,
    LARGE
} Size;

char *IMPORT(host_read)(const char *key, bool loudly);
bool IMPORT(host_write)(const uint8_t *bytes, size_t count, Size size);

// Asks the host.
char *EXPORT(read_through)(const char *key, bool loudly) {
    return host_read(key, loudly);
}

bool EXPORT(write_through)(const uint8_t *bytes, size_t count, Size the_size) {
    return host_write(bytes, count, the_size);
}

const char *EXPORT(tail_of)(const char *text) {
    return strchr(text, '/');
}
