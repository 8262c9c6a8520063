// Study files, and all else that opens as a study.
#include "formats/study_file.h"
#include "formats/study_import.h"
#include "formats/study_notebook.h"
#include "fuzz/exercise.h"

#include <string.h>

static void write_back(const Study *study) {
    Text first = {0};
    Text second = {0};
    Study again;
    Refusal refusal;
    study_write(study, STUDY_TO_KEEP, &first);
    bool readable = study_read(first.data, first.length, &again, &refusal);
    assert(readable);
    study_write(&again, STUDY_TO_KEEP, &second);
    assert(strcmp(text_string(&first), text_string(&second)) == 0);
    study_free(&again);
    text_free(&first);
    text_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Study study;
    Notes notes = {0};
    Error error;
    if (study_read_pasted((const char *)data, size, 1, &study, &notes, &error)) {
        write_back(&study);
        Text replay = {0};
        study_write_replay(&study, &replay, &notes, &error);
        text_free(&replay);
        study_free(&study);
    }
    return 0;
}
