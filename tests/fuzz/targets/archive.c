// Export files. Whatever is read can be written, and read again.
#include "formats/export.h"
#include "fuzz/exercise.h"

static void write_back(const ExportFile *contents) {
    ExportWriter writer = {0};
    Refusal refusal;
    bool ok = true;
    for (int i = 0; i < contents->count; i++) {
        ok = ok && export_file_add(&writer, contents->entries[i], &refusal);
    }
    ExportFile again;
    ok = ok && export_file_finish(&writer, &refusal) &&
         export_file_read(writer.text.data, writer.text.length, &again, &refusal);
    assert(ok && again.count == contents->count);
    export_file_free(&again);
    text_free(&writer.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ExportFile contents;
    Refusal refusal;
    if (export_file_read((const char *)data, size, &contents, &refusal)) {
        write_back(&contents);
        export_file_free(&contents);
    }
    return 0;
}
