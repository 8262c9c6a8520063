#include "platform/store/profile_store.h"

#include "app/lessons.h"
#include "sim/records.h"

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
    Entry entry;
    int rank; // among entries that stand for the same thing
} Ranked;

Entry best_entry(const Game *game, int variant, int64_t value) {
    return (Entry){
        .kind = ENTRY_BEST, .game = game, .variant = variant, .day = NO_DAY, .value = value};
}

Entry daily_entry(const Game *game, Day day, int64_t value) {
    return (Entry){.kind = ENTRY_DAILY, .game = game, .day = day, .value = value};
}

Entry lesson_entry(int lesson) {
    return (Entry){.kind = ENTRY_LESSON, .day = NO_DAY, .name = span_of(LESSONS[lesson].id)};
}

static const char *subject_of(const Entry *entry) {
    if (entry->kind == ENTRY_DRILL) {
        return entry->text.start;
    }
    return entry->game != NULL ? entry->game->name : entry->name.start;
}

// 0 if the two stand for the same thing.
static int compare_subjects(const Entry *a, const Entry *b) {
    int order = (int)a->kind - (int)b->kind;
    order = order != 0 ? order : strcmp(subject_of(a), subject_of(b));
    order = order != 0 ? order : a->variant - b->variant;
    return order != 0 ? order : a->day - b->day;
}

static int compare_ranked(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    int order = compare_subjects(&a->entry, &b->entry);
    return order != 0 ? order : a->rank - b->rank;
}

static void absorb(Entry *kept, const Entry *other) {
    if (kept->kind == ENTRY_BEST || kept->kind == ENTRY_DAILY) {
        int variant = kept->kind == ENTRY_BEST ? kept->variant : daily_variant(kept->game);
        kept->value = record_better(&kept->game->variants[variant], kept->value, other->value);
    } else if (kept->kind == ENTRY_DRILL) {
        kept->value = max_millis(kept->value, other->value);
    }
}

static int gather(Ranked *all, int gathered, const Entry *entries, int count) {
    for (int i = 0; i < count; i++) {
        if (entries[i].kind != ENTRY_HISTORY) {
            all[gathered] = (Ranked){entries[i], gathered};
            gathered++;
        }
    }
    return gathered;
}

static bool write_merged(Ranked *all, int count, ExportWriter *writer, Refusal *refusal) {
    qsort(all, (size_t)count, sizeof *all, compare_ranked);
    for (int i = 0; i < count;) {
        Entry kept = all[i++].entry;
        while (i < count && compare_subjects(&kept, &all[i].entry) == 0) {
            absorb(&kept, &all[i++].entry);
        }
        // An entry that the format cannot hold, such as an endless score, is left out.
        if (!export_file_add(writer, kept, refusal) && refusal->fault != FAULT_DAMAGED) {
            return false;
        }
    }
    return export_file_finish(writer, refusal);
}

// Makes the store's records all of these together, and gives them as a file.
static bool merge(Store *store, const ExportFile *stored, const Entry *entries, int count,
                  ExportWriter *writer) {
    Ranked *all = malloc((size_t)(stored->count + store->records.count + count + 1) * sizeof *all);
    if (all == NULL) {
        return false;
    }
    int total = gather(all, 0, stored->entries, stored->count);
    total = gather(all, total, store->records.entries, store->records.count);
    total = gather(all, total, entries, count);
    ExportFile merged;
    Refusal refusal;
    bool ok = write_merged(all, total, writer, &refusal) &&
              export_file_read(writer->text.data, writer->text.length, &merged, &refusal);
    free(all);
    if (ok) {
        export_file_free(&store->records);
        store->records = merged;
    }
    return ok;
}

static FileState read_stored(Store *store, const char *path, ExportFile *stored) {
    *stored = (ExportFile){0};
    Text text = {0};
    Refusal refusal;
    bool ok = access(path, F_OK) != 0 ||
              (store_read(path, &EXPORT_FORMAT, &text, &refusal) &&
               export_file_read(text_string(&text), text.length, stored, &refusal));
    text_free(&text);
    if (ok) {
        return FILE_SOUND;
    }
    store_report_refusal(store, &refusal, path);
    return refusal.fault == FAULT_NEWER ? FILE_NEWER : FILE_DAMAGED;
}

static bool update(Store *store, const Entry *entries, int count, bool may_write) {
    Path path = path_join(store->data.text, FILE_NAME);
    ExportFile stored;
    FileState state = read_stored(store, path.text, &stored);
    ExportWriter writer = {0};
    writer.text.failed = !merge(store, &stored, entries, count, &writer);
    bool ok = may_write && state != FILE_NEWER &&
              (state == FILE_SOUND || store_keep_aside(store, path.text)) &&
              store_write(store, &store->data, FILE_NAME, &writer.text, NULL);
    export_file_free(&stored);
    text_free(&writer.text);
    return ok;
}

void ledger_refresh(Store *store) {
    update(store, NULL, 0, false);
}

bool ledger_add(Store *store, const Entry *entries, int count) {
    Path lock = path_join(store->data.text, LOCK_NAME);
    int claim = folder_make(store->data.text) ? file_await_claim(lock.text) : NO_CLAIM;
    if (claim == NO_CLAIM) {
        store_report(store, TROUBLE_UNWRITABLE, store->data.text);
    }
    bool ok = update(store, entries, count, claim != NO_CLAIM);
    file_give_up(&claim);
    return ok;
}

static const Entry *find(const Store *store, const Entry *wanted) {
    for (int i = 0; i < store->records.count; i++) {
        if (compare_subjects(&store->records.entries[i], wanted) == 0) {
            return &store->records.entries[i];
        }
    }
    return NULL;
}

int64_t ledger_value(const Store *store, Entry entry) {
    const Entry *found = find(store, &entry);
    return found != NULL ? found->value : NO_RECORD;
}

bool ledger_has(const Store *store, Entry entry) {
    return find(store, &entry) != NULL;
}
