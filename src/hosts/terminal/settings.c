#include "hosts/terminal/settings.h"

typedef struct {
    const char *name;
    Words text;
} Lookup;

static void keep_if_named(void *context, const Entry *entry) {
    Lookup *lookup = context;
    if (span_equals(entry->name, lookup->name)) {
        lookup->text = words_printf("%.*s", (int)entry->text.length, entry->text.start);
    }
}

Words setting_read(App *app, const char *name) {
    Lookup lookup = {.name = name};
    app->store->entries->visit(app->store, ENTRY_SETTING, keep_if_named, &lookup);
    return lookup.text;
}

static Entry setting_entry(const char *name, const char *text) {
    return (Entry){
        .kind = ENTRY_SETTING, .day = NO_DAY, .name = span_of(name), .text = span_of(text)};
}

void setting_remove(App *app, const char *name) {
    Entry entry = setting_entry(name, "");
    if (app->store->entries->find(app->store, &entry)) {
        app->store->entries->remove(app->store, &entry, 1);
    }
}

void setting_write(App *app, const char *name, const char *text) {
    Entry entry = setting_entry(name, text);
    // A merge keeps the setting that is already there.
    setting_remove(app, name);
    app->store->entries->merge(app->store, &entry, 1);
}

Amounts amounts_of(const Game *game, bool can_hold_keys) {
    Amounts amounts = {0};
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        const PreferenceRange *range = &PREFERENCE_RANGES[i];
        // Keys have no timestamps here, so two that are read together would look like a bounce.
        if (i != DROP_GAP_MS && game_has_preference(game, (Preference)i)) {
            amounts.list[amounts.count++] =
                (Amount){game, range->name, range->maximum, range->usual, i, false};
        }
    }
    Handling usual = setup_new(game, 0, 1, 0).handling;
    for (int i = 0; i < HANDLING_COUNT && can_hold_keys; i++) {
        const HandlingRange *range = &HANDLING_RANGES[i];
        if (game_has_setting(game, (HandlingSetting)i)) {
            amounts.list[amounts.count++] =
                (Amount){game, range->name, range->maximum, usual.values[i], i, true};
        }
    }
    return amounts;
}

static Words name_of(const Amount *amount) {
    return words_printf("%s.%s", amount->game->name, amount->name);
}

int amount_read(App *app, const Amount *amount) {
    Words text = setting_read(app, name_of(amount).text);
    uint64_t value = 0;
    bool is_valid =
        span_to_number(span_of(text.text), &value) && value <= (uint64_t)amount->maximum;
    return is_valid ? (int)value : amount->usual;
}

void amount_write(App *app, const Amount *amount, int value) {
    setting_write(app, name_of(amount).text, words_printf("%d", value).text);
}

void settings_apply(Controller *controller, bool can_hold_keys) {
    Amounts amounts = amounts_of(controller_game(controller), can_hold_keys);
    for (const Amount *amount = amounts.list; amount < amounts.list + amounts.count; amount++) {
        int value = amount_read(controller->app, amount);
        if (amount->is_handling) {
            controller_set_handling(controller, amount->index, value);
        } else {
            controller_set_preference(controller, amount->index, value);
        }
    }
}
