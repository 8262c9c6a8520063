#include "hosts/library/record.h"

#include <stdatomic.h>

struct Record {
    Record *earlier;
    atomic_uint owners; // games, and the records that continue this one
    Move move;
};

bool record_add(Record **record, Move move) {
    Record *longer = malloc(sizeof *longer);
    if (longer == NULL) {
        return false;
    }
    *longer = (Record){*record, 1, move};
    *record = longer;
    return true;
}

Record *record_share(Record *record) {
    if (record != NULL) {
        atomic_fetch_add(&record->owners, 1);
    }
    return record;
}

void record_release(Record *record) {
    while (record != NULL && atomic_fetch_sub(&record->owners, 1) == 1) {
        Record *earlier = record->earlier;
        free(record);
        record = earlier;
    }
}

bool record_to_journal(const Record *record, Journal *journal) {
    for (; record != NULL; record = record->earlier) {
        if (!journal_add(journal, (Input){.kind = INPUT_MOVE, .subject = record->move})) {
            return false;
        }
    }
    for (size_t i = 0; i < journal->count / 2; i++) {
        Input *mirror = &journal->inputs[journal->count - 1 - i];
        Input input = journal->inputs[i];
        journal->inputs[i] = *mirror;
        *mirror = input;
    }
    return true;
}
