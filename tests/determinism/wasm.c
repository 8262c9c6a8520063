// Hands the digest to a WebAssembly host.
#include "determinism/digest.h"
#include "hosts/wasm/export.h"

// The string lasts as long as the instance.
const char *EXPORT(digest)(void) {
    Text text = {0};
    digest_write(&text);
    return text_string(&text);
}
