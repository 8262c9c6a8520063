// Export files. Whatever is read can be written, and read again.
#include "formats/export.h"
#include "fuzz/exercise.h"

static void write_back(const Archive *archive) {
    ArchiveWriter writer = {0};
    Refusal refusal;
    bool ok = true;
    for (int i = 0; i < archive->count; i++) {
        ok = ok && archive_add(&writer, archive->entries[i], &refusal);
    }
    Archive again;
    ok = ok && archive_finish(&writer, &refusal) &&
         archive_read(writer.text.data, writer.text.length, &again, &refusal);
    assert(ok && again.count == archive->count);
    archive_free(&again);
    text_free(&writer.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Archive archive;
    Refusal refusal;
    if (archive_read((const char *)data, size, &archive, &refusal)) {
        Text json = {0};
        archive_write_json(&archive, &json);
        text_free(&json);
        write_back(&archive);
        archive_free(&archive);
    }
    return 0;
}
