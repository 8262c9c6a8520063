// Bests, lessons done and daily results, with the settings and drills that only the page uses. They
// are one export file, which is read, changed and written under a lock.
#include "app/profile/entries.h"
#include "platform/store/file_store.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char FILE_NAME[] = "records.export";
static const char LOCK_NAME[] = "records.lock";

typedef enum {
    FILE_SOUND, // or not there yet
    FILE_DAMAGED,
    FILE_NEWER,
} FileState;

typedef struct {
    const Entry *added;
    int added_count;
    const Entry *removed; // may be null
} Change;

typedef struct {
    Entry entry;
    int rank; // among entries that stand for the same thing
} RankedEntry;

static const char *subject_of(const Entry *entry) {
    if (entry->kind == ENTRY_DRILL) {
        return entry->text.start;
    }
    return entry->game != NULL ? entry->game->name : entry->name.start;
}

// 0 if the two stand for the same thing.
static int compare_subjects(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    int order = (int)a->kind - (int)b->kind;
    order = order != 0 ? order : strcmp(subject_of(a), subject_of(b));
    order = order != 0 ? order : a->variant - b->variant;
    return order != 0 ? order : a->day - b->day;
}

static int compare_ranked(const void *first, const void *second) {
    const RankedEntry *a = first;
    const RankedEntry *b = second;
    int order = compare_subjects(&a->entry, &b->entry);
    return order != 0 ? order : a->rank - b->rank;
}

static int gather(RankedEntry *all, int gathered, const Entry *entries, int count) {
    for (int i = 0; i < count; i++) {
        if (entries[i].kind != ENTRY_HISTORY) {
            all[gathered] = (RankedEntry){entries[i], gathered};
            gathered++;
        }
    }
    return gathered;
}

static bool write_merged(RankedEntry *all, int count, const Entry *removed, ExportWriter *writer) {
    Refusal refusal;
    qsort(all, (size_t)count, sizeof *all, compare_ranked);
    for (int i = 0; i < count;) {
        Entry kept = all[i++].entry;
        while (i < count && compare_subjects(&kept, &all[i].entry) == 0) {
            entry_merge(&kept, &all[i++].entry);
        }
        if (removed != NULL && compare_subjects(&kept, removed) == 0) {
            continue;
        }
        // An entry that the format cannot hold, such as an endless score, is left out.
        if (!export_file_add(writer, kept, &refusal) && refusal.fault != FAULT_DAMAGED) {
            return false;
        }
    }
    return export_file_finish(writer, &refusal);
}

// Makes the store's records all of these together, and gives them as a file.
static bool apply_change(FileStore *store, const ExportFile *stored, Change change,
                         ExportWriter *writer) {
    size_t most = (size_t)stored->count + (size_t)store->records.count + (size_t)change.added_count;
    RankedEntry *all = malloc((most + 1) * sizeof *all);
    if (all == NULL) {
        return false;
    }
    int total = gather(all, 0, stored->entries, stored->count);
    total = gather(all, total, store->records.entries, store->records.count);
    total = gather(all, total, change.added, change.added_count);
    ExportFile merged;
    Refusal refusal;
    bool ok = write_merged(all, total, change.removed, writer) &&
              export_file_read(writer->text.data, writer->text.length, &merged, &refusal);
    free(all);
    if (ok) {
        export_file_free(&store->records);
        store->records = merged;
    }
    return ok;
}

static FileState read_stored(FileStore *store, const char *path, ExportFile *stored) {
    *stored = (ExportFile){0};
    Text text = {0};
    Refusal refusal;
    bool ok = access(path, F_OK) != 0 ||
              (file_read_document(path, &EXPORT_FORMAT, &text, &refusal) &&
               export_file_read(text_string(&text), text.length, stored, &refusal));
    text_free(&text);
    if (ok) {
        return FILE_SOUND;
    }
    file_store_report_refusal(store, &refusal, path);
    return refusal.fault == FAULT_NEWER ? FILE_NEWER : FILE_DAMAGED;
}

static bool update(FileStore *store, Change change, bool may_write) {
    Path path = path_join(store->data.text, FILE_NAME);
    ExportFile stored;
    FileState state = read_stored(store, path.text, &stored);
    ExportWriter writer = {0};
    bool is_merged = apply_change(store, &stored, change, &writer);
    if (may_write && !is_merged) {
        errno = ENOMEM;
        file_store_report_unwritable(store, store->data.text);
    }
    Span text = {writer.text.data, writer.text.length};
    bool ok = may_write && is_merged && state != FILE_NEWER &&
              (state == FILE_SOUND || file_store_set_aside(store, path.text)) &&
              file_store_write(store, &store->data, FILE_NAME, text, NULL);
    export_file_free(&stored);
    text_free(&writer.text);
    return ok;
}

void file_store_refresh(FileStore *store) {
    update(store, (Change){0}, false);
}

static bool update_under_lock(FileStore *store, Change change) {
    Path path = path_join(store->data.text, LOCK_NAME);
    int lock = folder_make(store->data.text) ? file_await_lock(path.text) : NO_LOCK;
    if (lock == NO_LOCK) {
        file_store_report_unwritable(store, store->data.text);
    }
    bool ok = update(store, change, lock != NO_LOCK);
    file_unlock(&lock);
    return ok;
}

static bool find_entry(Store *store, Entry *entry) {
    const ExportFile *records = &((FileStore *)store)->records;
    if (records->count == 0) {
        return false;
    }
    const Entry *found =
        bsearch(entry, records->entries, (size_t)records->count, sizeof *entry, compare_subjects);
    if (found != NULL) {
        entry->value = found->value;
    }
    return found != NULL;
}

static void visit_entries(Store *store, EntryKind kind, EntryVisitor *visitor, void *context) {
    const ExportFile *records = &((FileStore *)store)->records;
    for (int i = 0; i < records->count; i++) {
        if (records->entries[i].kind == kind) {
            visitor(context, &records->entries[i]);
        }
    }
}

static bool merge_entries(Store *store, const Entry *entries, int count) {
    return update_under_lock((FileStore *)store, (Change){.added = entries, .added_count = count});
}

static void remove_entry(Store *store, const Entry *entry) {
    update_under_lock((FileStore *)store, (Change){.removed = entry});
}

const EntryStorage FILE_ENTRIES = {find_entry, visit_entries, merge_entries, remove_entry};
