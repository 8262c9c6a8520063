#include "app/profile/drills.h"

#include "app/profile/entries.h"
#include "base/array.h"

#include <string.h>

typedef struct {
    const Game *game;
    Drills drills;
} Listing;

static void add_drill(void *context, const Entry *entry) {
    Listing *listing = context;
    Drills *drills = &listing->drills;
    if (listing->game != NULL && listing->game != entry->game) {
        return;
    }
    Drill *list = array_grow(drills->list, drills->count, sizeof *list);
    if (list == NULL) {
        return;
    }
    drills->list = list;
    char *position = strndup(entry->text.start, entry->text.length);
    if (position != NULL) {
        list[drills->count++] = (Drill){drill_id(entry->text), entry->game, entry->value, position};
    }
}

static int oldest_first(const void *first, const void *second) {
    const Drill *a = first;
    const Drill *b = second;
    if (a->missed_at == b->missed_at) {
        return strcmp(a->id.text, b->id.text);
    }
    return a->missed_at < b->missed_at ? -1 : 1;
}

Drills drills_list(App *app, const Game *game) {
    Listing listing = {.game = game};
    app->store->entries->visit(app->store, ENTRY_DRILL, add_drill, &listing);
    if (listing.drills.count > 0) {
        qsort(listing.drills.list, listing.drills.count, sizeof(Drill), oldest_first);
    }
    return listing.drills;
}

void drills_free(Drills *drills) {
    for (size_t i = 0; i < drills->count; i++) {
        free(drills->list[i].position);
    }
    free(drills->list);
    *drills = (Drills){0};
}

const Drill *drills_find(const Drills *drills, const char *id) {
    for (size_t i = 0; i < drills->count; i++) {
        if (strcmp(drills->list[i].id.text, id) == 0) {
            return &drills->list[i];
        }
    }
    return NULL;
}

const Drill *drills_after(const Drills *drills, const char *id) {
    if (drills->count == 0) {
        return NULL;
    }
    const Drill *current = drills_find(drills, id);
    size_t next = current != NULL ? (size_t)(current - drills->list + 1) % drills->count : 0;
    return &drills->list[next] != current ? &drills->list[next] : NULL;
}

void drill_keep(App *app, const char *position) {
    Entry entry = drill_entry(position, app_timestamp(app));
    app->store->entries->merge(app->store, &entry, 1);
}

void drill_forget(App *app, const char *position) {
    Entry drill = drill_entry(position, 0);
    if (!app->store->entries->find(app->store, &drill)) {
        return;
    }
    // So that an earlier export does not bring it back.
    Name id = drill_id(drill.text);
    Entry solved = solved_entry(&id, max_millis(app_timestamp(app), drill.value));
    app->store->entries->merge(app->store, &solved, 1);
    app->store->entries->remove(app->store, &drill, 1);
}

bool drill_is_solved(App *app, const Entry *drill) {
    Name id = drill_id(drill->text);
    Entry solved = solved_entry(&id, 0);
    return app->store->entries->find(app->store, &solved) && solved.value >= drill->value;
}

void drills_drop_solved(App *app) {
    Drills drills = drills_list(app, NULL);
    for (size_t i = 0; i < drills.count; i++) {
        Entry drill = drill_entry(drills.list[i].position, drills.list[i].missed_at);
        if (drill_is_solved(app, &drill)) {
            app->store->entries->remove(app->store, &drill, 1);
        }
    }
    drills_free(&drills);
}
