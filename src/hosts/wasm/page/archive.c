// Builds and reads the export file for the page.
#include "base/json.h"
#include "formats/export.h"
#include "games/list.h"
#include "hosts/wasm/export.h"

typedef struct {
    ExportWriter writer;
    Refusal refusal;
    Text reply;
} Export;

Export *EXPORT(export_new)(void) {
    return calloc(1, sizeof(Export));
}

// `understood` is false, and the refusal filled in, if the entry could not be made.
static const char *add(Export *file, bool understood, Entry entry) {
    text_clear(&file->reply);
    json_open_object(&file->reply, NULL);
    if (!understood || !export_file_add(&file->writer, entry, &file->refusal)) {
        refusal_write_json(&file->refusal, &file->reply);
    }
    json_close_object(&file->reply);
    return text_string(&file->reply);
}

static bool find_game(Export *file, const char *name, Entry *entry) {
    return games_find(span_of(name), &entry->game, at_fault(&file->refusal, FAULT_DAMAGED));
}

static bool read_date(Export *file, const char *date, Entry *entry) {
    entry->day = day_read(span_of(date));
    return entry->day != NO_DAY || date[0] == '\0' || refuse_word(&file->refusal, 0, span_of(date));
}

const char *EXPORT(export_add_best)(Export *file, const char *game, const char *size,
                                    const char *mode, double best) {
    Entry entry = {.kind = ENTRY_BEST, .value = (int64_t)best};
    bool understood =
        find_game(file, game, &entry) && game_find_variant(entry.game, span_of(mode), span_of(size),
                                                           &entry.variant, &file->refusal.error);
    return add(file, understood, entry);
}

const char *EXPORT(export_add_setting)(Export *file, const char *name, const char *value) {
    Entry entry = {.kind = ENTRY_SETTING, .name = span_of(name), .text = span_of(value)};
    return add(file, true, entry);
}

const char *EXPORT(export_add_lesson)(Export *file, const char *id) {
    return add(file, true, (Entry){.kind = ENTRY_LESSON, .name = span_of(id)});
}

const char *EXPORT(export_add_daily)(Export *file, const char *game, const char *date,
                                     double value) {
    Entry entry = {.kind = ENTRY_DAILY, .value = (int64_t)value};
    bool understood = find_game(file, game, &entry) && read_date(file, date, &entry);
    return add(file, understood, entry);
}

const char *EXPORT(export_add_history)(Export *file, double played_at, const char *date,
                                       const char *replay) {
    Entry entry = {.kind = ENTRY_HISTORY, .value = (int64_t)played_at, .text = span_of(replay)};
    bool understood = read_date(file, date, &entry);
    return add(file, understood, entry);
}

const char *EXPORT(export_add_drill)(Export *file, double missed_at, const char *position) {
    Entry entry = {.kind = ENTRY_DRILL, .value = (int64_t)missed_at, .text = span_of(position)};
    return add(file, true, entry);
}

char *EXPORT(export_finish)(Export *file) {
    if (!export_file_finish(&file->writer, &file->refusal)) {
        text_free(&file->writer.text);
    }
    char *text = file->writer.text.data;
    text_free(&file->reply);
    free(file);
    return text;
}

char *EXPORT(import_read)(const char *bytes, size_t count) {
    ExportFile file;
    Refusal refusal;
    Text reply = {0};
    json_open_object(&reply, NULL);
    bool ok = export_file_read(bytes, count, &file, &refusal);
    if (ok) {
        export_file_write_json(&file, &reply);
        export_file_free(&file);
    }
    if (reply.failed) {
        ok = refuse_no_memory(&refusal);
        text_clear(&reply);
        json_open_object(&reply, NULL);
    }
    if (!ok) {
        refusal_write_json(&refusal, &reply);
    }
    json_close_object(&reply);
    return reply.data;
}
