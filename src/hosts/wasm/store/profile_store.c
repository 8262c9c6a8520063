// Bests, daily results, settings, lessons, drills, marks, studies and training in localStorage.
#include "app/profile/entries.h"
#include "hosts/wasm/store/browser_storage.h"
#include "hosts/wasm/store/browser_store.h"
#include "sim/records.h"

#include <inttypes.h>
#include <string.h>

static const char *const PREFIXES[ENTRY_KIND_COUNT] = {
    [ENTRY_BEST] = "best.",   [ENTRY_SETTING] = "setting.", [ENTRY_LESSON] = "lesson.",
    [ENTRY_DAILY] = "daily.", [ENTRY_DRILL] = "drill.",     [ENTRY_SOLVED] = "solved.",
    [ENTRY_MARK] = "mark.",   [ENTRY_STUDY] = "study.",     [ENTRY_TRAINING] = "training.",
};

static bool is_record(const Entry *entry) {
    return entry->kind == ENTRY_BEST || entry->kind == ENTRY_DAILY;
}

static bool is_number(const Entry *entry) {
    return is_record(entry) || entry->kind == ENTRY_SOLVED || entry->kind == ENTRY_MARK;
}

static StorageKey key_of(const Entry *entry) {
    const char *prefix = PREFIXES[entry->kind];
    if (entry->kind == ENTRY_DAILY) {
        return storage_key("%s%s.%s", prefix, entry->game->name, day_name(entry->day).text);
    }
    if (entry->kind == ENTRY_BEST) {
        const Variant *variant = &entry->game->variants[entry->variant];
        StorageKey size =
            variant->size != NULL ? storage_key("%s.", variant->size) : (StorageKey){""};
        return storage_key("%s%s.%s%s", prefix, entry->game->name, size.text, variant->mode);
    }
    return storage_key("%s%s", prefix,
                       entry->kind == ENTRY_DRILL ? drill_id(entry->text).text : entry->name.start);
}

static bool has_time_and_text(const Entry *entry) {
    return entry->kind == ENTRY_DRILL || entry_is_document(entry);
}

// A document is checked only when it is opened.
static bool read_time_and_text(char *stored, Entry *entry) {
    Position position;
    Error error;
    bool has_time = read_whole_number(take_string(&stored, '\n'), &entry->value);
    entry->text = span_of(stored);
    return has_time && (entry_is_document(entry) ||
                        position_read(stored, strlen(stored), &entry->game, &position, &error));
}

// The entry's text then points into `stored`. If it cannot be read, the player is told.
static bool read_value(Store *store, char *stored, Entry *entry) {
    bool ok = true;
    if (is_number(entry)) {
        ok = read_whole_number(stored, &entry->value);
    } else if (has_time_and_text(entry)) {
        ok = read_time_and_text(stored, entry);
    } else if (entry->kind == ENTRY_SETTING) {
        entry->text = span_of(stored);
    }
    if (!ok) {
        app_notify(store->app, NOTICE_UNREADABLE, NULL, NULL);
    }
    return ok;
}

static void write_value(const Entry *entry, Text *out) {
    if (entry->kind == ENTRY_LESSON) {
        text_add(out, "done");
    } else if (entry->kind != ENTRY_SETTING) {
        text_printf(out, "%" PRId64 "%s", entry->value, is_number(entry) ? "" : "\n");
    }
    if (entry->kind == ENTRY_SETTING || has_time_and_text(entry)) {
        text_add_bytes(out, entry->text.start, entry->text.length);
    }
}

static bool find_entry(Store *store, Entry *entry) {
    char *stored = storage_get(key_of(entry).text);
    Entry found = *entry;
    bool ok = stored != NULL && read_value(store, stored, &found);
    entry->value = found.value;
    free(stored);
    return ok;
}

// Fills in what the entry stands for, from what follows the prefix of its key. False for a key
// that this version does not write.
static bool read_subject(const char *name, Entry *entry) {
    if (!is_record(entry)) {
        entry->name = entry->kind != ENTRY_DRILL ? span_of(name) : (Span){0};
        return true;
    }
    Span rest = span_of(name);
    entry->game = games_named(span_take_until(&rest, '.'));
    if (entry->game == NULL) {
        return false;
    }
    if (entry->kind == ENTRY_DAILY) {
        entry->day = day_read(rest);
        return entry->day != NO_DAY;
    }
    Span size = span_contains(rest, '.') ? span_take_until(&rest, '.') : span_of("");
    Error error;
    return game_find_variant(entry->game, rest, size, &entry->variant, &error);
}

static void visit_entries(Store *store, EntryKind kind, EntryVisitor *visitor, void *context) {
    char *names = storage_keys(PREFIXES[kind]);
    for (char *rest = names; rest != NULL && *rest != '\0';) {
        const char *name = take_string(&rest, '\n');
        char *stored = storage_get(storage_key("%s%s", PREFIXES[kind], name).text);
        Entry entry = {.kind = kind, .day = NO_DAY};
        if (stored != NULL && read_subject(name, &entry) && read_value(store, stored, &entry)) {
            visitor(context, &entry);
        }
        free(stored);
    }
    free(names);
}

static bool merge_entry(Store *store, const Entry *entry) {
    StorageKey key = key_of(entry);
    char *stored = storage_get(key.text);
    Entry kept = *entry;
    bool is_new = stored == NULL;
    bool is_unreadable = !is_new && !read_value(store, stored, &kept);
    bool has_changed = !is_record(entry) || entry->value != NO_RECORD;
    if (is_new || is_unreadable) {
        kept = *entry;
    } else {
        has_changed = entry_merge(&kept, entry);
    }
    Text value = {0};
    write_value(&kept, &value);
    bool ok = !value.failed;
    if (ok && has_changed && is_unreadable) {
        storage_replace_unreadable(key.text, text_string(&value));
    } else if (ok && has_changed) {
        ok = storage_set(key.text, text_string(&value));
    }
    text_free(&value);
    free(stored);
    return ok;
}

static bool merge_entries(Store *store, const Entry *entries, int count) {
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok &= entry_is_game(&entries[i]) || merge_entry(store, &entries[i]);
    }
    return ok;
}

static void remove_entries(Store *store, const Entry *entries, int count) {
    (void)store;
    for (int i = 0; i < count; i++) {
        storage_remove(key_of(&entries[i]).text);
    }
}

// Every read goes to the storage itself.
static void refresh_entries(Store *store) {
    (void)store;
}

const EntryStorage BROWSER_ENTRIES = {refresh_entries, find_entry, visit_entries, merge_entries,
                                      remove_entries};
