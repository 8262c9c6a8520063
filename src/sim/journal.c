#include "sim/journal.h"

enum {
    FIRST_CAPACITY = 256,
};

bool journal_add(Journal *journal, Input input) {
    ASSERT(journal->count <= journal->capacity);
    if (journal->count == journal->capacity) {
        size_t capacity = journal->capacity == 0 ? FIRST_CAPACITY : 2 * journal->capacity;
        Input *grown = realloc(journal->inputs, capacity * sizeof *grown);
        if (grown == NULL) {
            return false;
        }
        journal->inputs = grown;
        journal->capacity = capacity;
    }
    journal->inputs[journal->count++] = input;
    return true;
}

void journal_free(Journal *journal) {
    free(journal->inputs);
    *journal = (Journal){0};
}
