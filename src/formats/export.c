#include "formats/export.h"

#include "base/json.h"
#include "formats/export_entry.h"

enum {
    ENDING_BYTES = 16,
};

const Format EXPORT_FORMAT = {.name = "export", .version = 1, .most_mebibytes = 256};

static bool check_room(int entries, int line, Refusal *refusal) {
    return entries < MAX_EXPORT_ENTRIES ||
           refuse(at_fault(refusal, FAULT_UNREADABLE), line, "there are more than %d entries",
                  MAX_EXPORT_ENTRIES);
}

static void begin_once(ExportWriter *writer) {
    if (writer->text.length == 0) {
        writer_begin(&EXPORT_FORMAT, &writer->text);
    }
}

bool export_file_add(ExportWriter *writer, Entry entry, Refusal *refusal) {
    if (!check_room(writer->count, 0, refusal) || !entry_check(&entry, refusal)) {
        return false;
    }
    begin_once(writer);
    Text lines = {0};
    entry_write(&entry, &lines);
    size_t total = writer->text.length + lines.length + ENDING_BYTES;
    bool ok = format_check_size(&EXPORT_FORMAT, total, refusal) &&
              (!lines.failed || refuse_no_memory(refusal));
    if (ok) {
        text_add(&writer->text, text_string(&lines));
        writer->count++;
    }
    text_free(&lines);
    return ok;
}

bool export_file_finish(ExportWriter *writer, Refusal *refusal) {
    begin_once(writer);
    text_add(&writer->text, "end ");
    Writer ending = {.out = &writer->text, .checksum = CHECKSUM_START};
    writer_end_line(&ending, writer_checksum(&ending));
    return !writer->text.failed || refuse_no_memory(refusal);
}

// There are fewer entries than lines, and their strings are shorter than the file.
static bool make_room(const Document *document, DocumentLine last, ExportFile *contents,
                      Refusal *refusal) {
    size_t lines = (size_t)min_int(last.number - document->line, MAX_EXPORT_ENTRIES);
    contents->entries = malloc(lines * sizeof(Entry));
    contents->strings = malloc(document->folded.length);
    return (contents->entries != NULL && contents->strings != NULL) || refuse_no_memory(refusal);
}

static bool read_entries(Document *document, DocumentLine last, ExportFile *contents,
                         Refusal *refusal) {
    char *strings = contents->strings;
    for (DocumentLine line = document_take_line(document); line.number < last.number;
         line = document_take_line(document)) {
        if (!check_room(contents->count, line.number, refusal) ||
            !entry_read(document, line, &strings, &contents->entries[contents->count++], refusal)) {
            return false;
        }
    }
    if (!span_equals(last.text, "end")) {
        return refuse_newer(refusal, last.number);
    }
    DocumentLine extra = document_take_line(document);
    return extra.text.length == 0 || refuse_word(refusal, extra.number, extra.text);
}

static bool read_export(Document *document, ExportFile *contents, Refusal *refusal) {
    DocumentLine last = document_find_checksum(document);
    if (!last.has_checksum) {
        return refuse_cut(refusal, last.number);
    }
    // A file that fails its checksum is still read, since an entry may show where the damage is.
    bool ok = make_room(document, last, contents, refusal) &&
              read_entries(document, last, contents, refusal);
    if (line_matches(&last, last.checksum) || (!ok && refusal->fault == FAULT_DAMAGED)) {
        return ok;
    }
    return refuse(at_fault(refusal, FAULT_DAMAGED), ok ? last.number : refusal->error.line,
                  "the file has been damaged or altered: it fails its check");
}

bool export_file_read(const char *bytes, size_t count, ExportFile *contents, Refusal *refusal) {
    *contents = (ExportFile){0};
    Document document;
    bool ok = document_open(&document, &EXPORT_FORMAT, bytes, count, refusal) &&
              read_export(&document, contents, refusal);
    if (!ok) {
        document_blame_wrapping(&document, refusal);
        export_file_free(contents);
    }
    document_close(&document);
    return ok;
}

void export_file_free(ExportFile *contents) {
    free(contents->entries);
    free(contents->strings);
    *contents = (ExportFile){0};
}
