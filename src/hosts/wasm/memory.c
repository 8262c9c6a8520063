// Lets the page pass strings in and give back what it was handed.
#include "hosts/wasm/export.h"

#include <stdlib.h>

void *EXPORT(allocate)(size_t size) {
    return malloc(size);
}

void EXPORT(release)(void *memory) {
    free(memory);
}
