// Position text, with its goal.
#include "fuzz/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Puzzle puzzle;
    Error error;
    if (puzzle_read((const char *)data, size, &puzzle, &error)) {
        exercise_puzzle(&puzzle);
    }
    return 0;
}
