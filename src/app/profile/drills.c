#include "app/profile/drills.h"

#include "app/profile/entries.h"
#include "base/array.h"

#include <stdio.h>
#include <string.h>

// The days until a drill comes back, after each time that it is solved.
static const int GAPS[] = {1, 3, 7, 21};

// The passes of a drill are stored as "<id>.1" and so on, beside its "<id>" once it is gone.
static Name pass_name(const Name *id, int pass) {
    Name name;
    snprintf(name.text, sizeof name.text, "%.20s.%d", id->text, pass % 10);
    return name;
}

// How often it has been solved since it was last missed. -1 if it is not due.
static int passes_if_due(App *app, const Entry *drill) {
    Name id = drill_id(drill->text);
    Day due = 0;
    int passes = 0;
    for (; passes < COUNT_OF(GAPS); passes++) {
        Name name = pass_name(&id, passes + 1);
        Millis solved_at = entry_stored_value(app, solved_entry(&name, 0));
        if (solved_at == 0 || solved_at < drill->value) {
            break;
        }
        due = app_local_day(app, solved_at) + GAPS[passes];
    }
    return passes == 0 || due <= app_local_day(app, app->host->date()) ? passes : -1;
}

typedef struct {
    App *app;
    const Game *game;
    bool has_all; // due or not
    Drills drills;
} Listing;

static void add_drill(void *context, const Entry *entry) {
    Listing *listing = context;
    Drills *drills = &listing->drills;
    if ((listing->game != NULL && listing->game != entry->game) ||
        (!listing->has_all && passes_if_due(listing->app, entry) < 0)) {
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

static Drills list_drills(Listing listing) {
    Store *store = listing.app->store;
    store->entries->visit(store, ENTRY_DRILL, add_drill, &listing);
    if (listing.drills.count > 0) {
        qsort(listing.drills.list, listing.drills.count, sizeof(Drill), oldest_first);
    }
    return listing.drills;
}

Drills drills_list(App *app, const Game *game) {
    return list_drills((Listing){.app = app, .game = game});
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

void drill_offer(App *app, const char *position) {
    Entry drill = drill_entry(position, 0);
    if (!app->store->entries->find(app->store, &drill) && !drill_is_solved(app, &drill)) {
        drill_keep(app, position);
    }
}

bool drill_is_due(App *app, const char *position) {
    Entry drill = drill_entry(position, 0);
    return app->store->entries->find(app->store, &drill) && passes_if_due(app, &drill) >= 0;
}

bool drill_pass(App *app, const char *position) {
    Entry drill = drill_entry(position, 0);
    int passes = app->store->entries->find(app->store, &drill) ? passes_if_due(app, &drill) : -1;
    if (passes < 0) {
        return false;
    }
    // The last is stored too, so that an earlier export does not bring the drill back.
    Name id = drill_id(drill.text);
    Name name = passes < COUNT_OF(GAPS) ? pass_name(&id, passes + 1) : id;
    Entry solved = solved_entry(&name, max_millis(app_timestamp(app), drill.value));
    app->store->entries->merge(app->store, &solved, 1);
    if (passes == COUNT_OF(GAPS)) {
        app->store->entries->remove(app->store, &drill, 1);
    }
    return true;
}

bool drill_is_solved(App *app, const Entry *drill) {
    Name id = drill_id(drill->text);
    Entry solved = solved_entry(&id, 0);
    return app->store->entries->find(app->store, &solved) && solved.value >= drill->value;
}

void drills_drop_solved(App *app) {
    Drills drills = list_drills((Listing){.app = app, .has_all = true});
    for (size_t i = 0; i < drills.count; i++) {
        Entry drill = drill_entry(drills.list[i].position, drills.list[i].missed_at);
        if (drill_is_solved(app, &drill)) {
            app->store->entries->remove(app->store, &drill, 1);
        }
    }
    drills_free(&drills);
}
