// The links of every game's community.
#include "formats/links.h"
#include "fuzz/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    Puzzle puzzle = {0};
    Error error;
    bool recognised = link_is_recognised(bytes, size);
    if (link_read(bytes, size, &puzzle.game, &puzzle.position, &error)) {
        assert(recognised);
        exercise_puzzle(&puzzle);
    }
    return 0;
}
