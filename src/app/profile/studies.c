#include "app/profile/studies.h"

#include "app/profile/entries.h"
#include "base/array.h"
#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    App *app;
    const Game *game;
    StudyList studies;
} Listing;

static Name id_of(Span name) {
    Name id;
    snprintf(id.text, sizeof id.text, "%.*s", (int)name.length, name.start);
    return id;
}

static void add_study(void *context, const Entry *entry) {
    Listing *listing = context;
    StudyList *studies = &listing->studies;
    ListedStudy study = {.id = id_of(entry->name), .changed_at = entry->value};
    Refusal refusal;
    if (!study_read_head(entry->text, &study.head, &refusal)) {
        app_notify_refusal(listing->app, &refusal, study.id.text);
    } else if (listing->game == NULL || listing->game == study.head.game) {
        ListedStudy *list = array_grow(studies->list, studies->count, sizeof *list);
        if (list != NULL) {
            studies->list = list;
            list[studies->count++] = study;
            return;
        }
        store_report_no_memory(listing->app);
    }
    free(study.head.title.text);
}

static int latest_first(const void *first, const void *second) {
    const ListedStudy *a = first;
    const ListedStudy *b = second;
    if (a->changed_at == b->changed_at) {
        return strcmp(a->id.text, b->id.text);
    }
    return a->changed_at > b->changed_at ? -1 : 1;
}

StudyList studies_list(App *app, const Game *game) {
    Listing listing = {.app = app, .game = game};
    app->store->entries->refresh(app->store);
    app->store->entries->visit(app->store, ENTRY_STUDY, add_study, &listing);
    if (listing.studies.count > 0) {
        qsort(listing.studies.list, listing.studies.count, sizeof(ListedStudy), latest_first);
    }
    return listing.studies;
}

void studies_free(StudyList *studies) {
    for (size_t i = 0; i < studies->count; i++) {
        free(studies->list[i].head.title.text);
    }
    free(studies->list);
    *studies = (StudyList){0};
}

typedef struct {
    const char *id;
    Text *text;
    Millis changed_at;
    bool is_found;
} Lookup;

static void take_if_wanted(void *context, const Entry *entry) {
    Lookup *lookup = context;
    if (strcmp(entry->name.start, lookup->id) == 0) {
        text_add_bytes(lookup->text, entry->text.start, entry->text.length);
        lookup->changed_at = entry->value;
        lookup->is_found = true;
    }
}

bool studies_read_text(App *app, const char *id, Text *text, Millis *changed_at) {
    Lookup lookup = {.id = id, .text = text};
    app->store->entries->visit(app->store, ENTRY_STUDY, take_if_wanted, &lookup);
    *changed_at = lookup.changed_at;
    return lookup.is_found && !text->failed;
}

bool studies_has(App *app, const char *id) {
    Entry entry = study_entry(id, span_of(""), 0);
    return app->store->entries->find(app->store, &entry);
}

bool studies_load(App *app, const char *id, Study *study, StudySlot *slot, Error *error) {
    Text text = {0};
    Refusal refusal;
    *study = (Study){0};
    *slot = (StudySlot){.id = id_of(span_of(id))};
    bool ok = (studies_read_text(app, id, &text, &slot->changed_at) ||
               refuse(&refusal.error, 0,
                      "no such study is kept here; to send one elsewhere, copy a link to it")) &&
              study_read(text_string(&text), text.length, study, &refusal);
    text_free(&text);
    if (!ok) {
        *error = refusal.error;
    }
    return ok;
}

static Name id_from(uint64_t first, uint64_t second) {
    Name id;
    snprintf(id.text, sizeof id.text, "%016" PRIx64, hash_add(hash_add(0, first), second));
    return id;
}

// For a study whose id is taken by another, or by a damaged copy. It is always the same, so that a
// second import finds the first.
static Name next_id(const Name *id) {
    return id_from(checksum_add(CHECKSUM_START, span_of(id->text)), 0);
}

static bool write_study(App *app, const Study *study, StudySlot *slot) {
    Text text = {0};
    study_write(study, STUDY_TO_KEEP, &text);
    Refusal refusal;
    bool ok = (!text.failed || refuse_no_memory(&refusal)) &&
              format_check_size(&STUDY_FORMAT, text.length, &refusal);
    if (ok) {
        // Another tab tells by the time that there is a new copy, so it must rise.
        slot->changed_at = max_millis(app_timestamp(app), slot->changed_at + 1);
        Entry entry = study_entry(slot->id.text, (Span){text.data, text.length}, slot->changed_at);
        ok = app->store->entries->merge(app->store, &entry, 1);
        app_keep_storage(app);
    } else {
        app_notify(app, NOTICE_UNWRITABLE, slot->id.text, &refusal.error);
    }
    text_free(&text);
    return ok;
}

// False if what is stored there must be left alone.
static bool catch_up(App *app, Study *study, StudySlot *slot) {
    Entry entry = study_entry(slot->id.text, span_of(""), 0);
    if (!app->store->entries->find(app->store, &entry) || entry.value == slot->changed_at) {
        return true;
    }
    Study stored;
    Error error;
    bool ok = studies_load(app, entry.name.start, &stored, &(StudySlot){0}, &error) &&
              study_absorb(study, &stored);
    study_free(&stored);
    slot->changed_at = ok ? entry.value : 0;
    return ok;
}

bool studies_store(App *app, Study *study, StudySlot *slot) {
    app->store->entries->refresh(app->store);
    if (slot->id.text[0] == '\0') {
        slot->id = id_from((uint64_t)app_timestamp(app), app->host->seed());
    }
    while (!catch_up(app, study, slot)) {
        slot->id = next_id(&slot->id);
    }
    return write_study(app, study, slot);
}

// False if the two are not copies of one study.
static bool merge_into_stored(App *app, const Name *id, const Study *theirs, bool *is_news,
                              bool *is_stored) {
    Study ours;
    StudySlot slot;
    Error error;
    bool is_loaded = studies_load(app, id->text, &ours, &slot, &error);
    int revision = ours.revision;
    bool is_copy = is_loaded && study_absorb(&ours, theirs);
    *is_news = ours.revision != revision;
    *is_stored = is_copy && (!*is_news || write_study(app, &ours, &slot));
    study_free(&ours);
    return is_copy;
}

bool studies_import(App *app, const Entry *entry, bool *is_news) {
    Study theirs;
    Refusal refusal;
    if (!study_read(entry->text.start, entry->text.length, &theirs, &refusal)) {
        app_notify_refusal(app, &refusal, entry->name.start);
        return false;
    }
    Name id = id_of(entry->name);
    bool is_stored = false;
    bool is_merged = false;
    while (!is_merged && studies_has(app, id.text)) {
        is_merged = merge_into_stored(app, &id, &theirs, is_news, &is_stored);
        id = next_id(&id);
    }
    study_free(&theirs);
    if (is_merged) {
        return is_stored;
    }
    Entry added = study_entry(id.text, entry->text, entry->value);
    *is_news = true;
    return app->store->entries->merge(app->store, &added, 1);
}
