// Prints the digest.
#include "determinism/digest.h"

#include <stdio.h>

int main(void) {
    Text digest = {0};
    digest_write(&digest);
    bool written = !digest.failed && fputs(text_string(&digest), stdout) >= 0;
    text_free(&digest);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
