// All but games, as two export files that are read, changed and written under one lock. What play
// changes is kept apart from drills, so that a new best costs the same however many there are.
#include "platform/store/entry_list.h"
#include "platform/store/file_store.h"

#include <errno.h>

static const char LOCK_NAME[] = "records.lock";

static bool is_any(const Entry *entry) {
    return !entry_is_game(entry);
}

static bool is_with_drills(const Entry *entry) {
    return entry->kind == ENTRY_DRILL || entry->kind == ENTRY_SOLVED ||
           entry->kind == ENTRY_SETTING || entry_is_document(entry);
}

static bool is_with_records(const Entry *entry) {
    return is_any(entry) && !is_with_drills(entry);
}

static bool has_any(Entries entries, bool (*is_wanted)(const Entry *)) {
    for (int i = 0; i < entries.count; i++) {
        if (is_wanted(&entries.list[i])) {
            return true;
        }
    }
    return false;
}

static Entries entries_of(const ExportFile *file) {
    return (Entries){file->entries, file->count};
}

typedef struct {
    Entries added;
    Entries removed;
    bool may_write;
} Change;

// A file as it is on the disk now.
typedef struct {
    const char *name;
    Text text;
    ExportFile contents;
    enum {
        STORED_SOUND,
        STORED_DAMAGED,
        STORED_UNTOUCHABLE
    } state;
} Stored;

static Stored read_stored(FileStore *store, const char *name) {
    Stored stored = {.name = name};
    Path path = path_join(store->data.text, name);
    FileRead read = file_store_read(store, path.text, &EXPORT_FORMAT, &stored.text);
    Refusal refusal;
    errno = 0;
    if (read == FILE_MISSING ||
        (read == FILE_READ && export_file_read(text_string(&stored.text), stored.text.length,
                                               &stored.contents, &refusal))) {
        text_free(&stored.text);
        return stored;
    }
    stored.state = STORED_UNTOUCHABLE;
    // Whatever went wrong while memory was short says nothing of the file.
    if (read == FILE_READ && errno == ENOMEM) {
        file_store_report_unread(store, path.text);
    } else if (read == FILE_READ) {
        app_notify_refusal(store->base.app, &refusal, path.text);
        stored.state = refusal.fault == FAULT_NEWER ? STORED_UNTOUCHABLE : STORED_DAMAGED;
    }
    return stored;
}

static bool write_stored(FileStore *store, const Stored *stored, const Text *text) {
    Span damaged = {text_string(&stored->text), stored->text.length};
    return stored->state != STORED_UNTOUCHABLE &&
           (stored->state == STORED_SOUND ||
            file_store_keep_copy(store, &store->data, stored->name, damaged)) &&
           file_store_write(store, &store->data, stored->name, (Span){text->data, text->length},
                            NULL);
}

// Makes `file` what is stored, with the change, and with what only this program has. Returns
// whether all of that is on the disk. It frees `stored`.
static bool apply(FileStore *store, EntryFile *file, Stored *stored, Change change,
                  bool (*is_wanted)(const Entry *)) {
    // Otherwise the disk is right, and may lack what another program has deleted.
    bool knows_more = file->is_behind || stored->state != STORED_SOUND;
    Entries sources[] = {entries_of(&stored->contents),
                         knows_more ? entries_of(&file->contents) : (Entries){0}, change.added};
    ExportWriter writer = {0};
    ExportFile merged;
    Refusal refusal;
    bool ok =
        entry_list_merge(sources, COUNT_OF(sources), change.removed, is_wanted, &writer, &refusal);
    export_file_free(&stored->contents);
    ok = ok && export_file_read(writer.text.data, writer.text.length, &merged, &refusal);
    if (ok) {
        bool has_news = file->is_behind || has_any(change.added, is_wanted);
        export_file_free(&file->contents);
        ok = change.may_write && write_stored(store, stored, &writer.text);
        *file = (EntryFile){merged, .is_read = true, .is_behind = has_news && !ok};
    } else {
        app_notify(store->base.app, change.may_write ? NOTICE_UNWRITABLE : NOTICE_READ_FAILED,
                   path_join(store->data.text, stored->name).text, &refusal.error);
    }
    text_free(&stored->text);
    text_free(&writer.text);
    return ok;
}

static bool update_drills(FileStore *store, Change change) {
    Stored stored = read_stored(store, "drills.export");
    return apply(store, &store->drills, &stored, change, is_with_drills);
}

// The first release kept drills and settings with the records. They move at the next write.
static bool update_records(FileStore *store, Change change) {
    Stored stored = read_stored(store, "records.export");
    Entries all = entries_of(&stored.contents);
    bool keeps_drills = has_any(all, is_with_drills);
    if (keeps_drills) {
        bool was_behind = store->drills.is_behind;
        keeps_drills = !update_drills(store, (Change){all, .may_write = change.may_write});
        store->drills.is_behind &= was_behind;
    }
    return apply(store, &store->records, &stored, change, keeps_drills ? is_any : is_with_records);
}

void file_store_refresh(FileStore *store) {
    update_records(store, (Change){0});
}

static void refresh_entries(Store *base) {
    FileStore *store = (FileStore *)base;
    update_drills(store, (Change){0});
    update_records(store, (Change){0});
}

static bool update_under_lock(FileStore *store, Change change) {
    Path path = path_join(store->data.text, LOCK_NAME);
    int lock = folder_make(store->data.text) ? file_await_lock(path.text) : NO_LOCK;
    if (lock == NO_LOCK) {
        file_store_report_unwritable(store, store->data.text);
    }
    change.may_write = lock != NO_LOCK;
    bool has_drills = store->drills.is_behind || has_any(change.added, is_with_drills) ||
                      has_any(change.removed, is_with_drills);
    bool ok = update_records(store, change);
    if (has_drills) {
        change.may_write = ok;
        ok = update_drills(store, change);
    }
    file_unlock(&lock);
    return ok;
}

bool file_store_retry(FileStore *store) {
    return !(store->records.is_behind || store->drills.is_behind) ||
           update_under_lock(store, (Change){0});
}

static const ExportFile *contents_with(Store *base, EntryKind kind) {
    FileStore *store = (FileStore *)base;
    if (!is_with_drills(&(Entry){.kind = kind})) {
        return &store->records.contents;
    }
    if (!store->drills.is_read) {
        refresh_entries(base);
    }
    return &store->drills.contents;
}

static bool find_entry(Store *store, Entry *entry) {
    const Entry *found = entry_list_find(contents_with(store, entry->kind), entry);
    if (found != NULL) {
        entry->value = found->value;
    }
    return found != NULL;
}

static void visit_entries(Store *store, EntryKind kind, EntryVisitor *visitor, void *context) {
    const ExportFile *file = contents_with(store, kind);
    for (int i = 0; i < file->count; i++) {
        if (file->entries[i].kind == kind) {
            visitor(context, &file->entries[i]);
        }
    }
}

static bool merge_entries(Store *store, const Entry *entries, int count) {
    return update_under_lock((FileStore *)store, (Change){.added = {entries, count}});
}

static void remove_entries(Store *store, const Entry *entries, int count) {
    update_under_lock((FileStore *)store, (Change){.removed = {entries, count}});
}

const EntryStorage FILE_ENTRIES = {refresh_entries, find_entry, visit_entries, merge_entries,
                                   remove_entries};
