#include "app/profile/entries.h"

#include "sim/records.h"

#include <ctype.h>
#include <string.h>

Entry best_entry(const Game *game, int variant, int64_t value) {
    return (Entry){
        .kind = ENTRY_BEST, .game = game, .variant = variant, .day = NO_DAY, .value = value};
}

Entry daily_entry(const Game *game, Day day, int64_t value) {
    return (Entry){.kind = ENTRY_DAILY, .game = game, .day = day, .value = value};
}

Entry lesson_entry(const char *id) {
    return (Entry){.kind = ENTRY_LESSON, .day = NO_DAY, .name = span_of(id)};
}

Entry drill_entry(const char *position, Millis missed_at) {
    return (Entry){
        .kind = ENTRY_DRILL, .day = NO_DAY, .value = missed_at, .text = span_of(position)};
}

Entry solved_entry(const Name *drill, Millis solved_at) {
    return (Entry){
        .kind = ENTRY_SOLVED, .day = NO_DAY, .value = solved_at, .name = span_of(drill->text)};
}

Entry study_entry(const char *id, Span text, Millis changed_at) {
    return (Entry){
        .kind = ENTRY_STUDY, .day = NO_DAY, .value = changed_at, .name = span_of(id), .text = text};
}

Entry training_entry(const char *id, Span page, Millis changed_at) {
    Entry entry = study_entry(id, page, changed_at);
    entry.kind = ENTRY_TRAINING;
    return entry;
}

Entry mark_entry(const char *name, int64_t value) {
    return (Entry){.kind = ENTRY_MARK, .day = NO_DAY, .value = value, .name = span_of(name)};
}

// 64-bit FNV-1a, from 0, of the text with single spaces between its words. Stored keys and
// addresses hold it.
static uint64_t hash_position(Span position) {
    const uint64_t prime = 0x100000001B3;
    uint64_t hash = 0;
    bool follows_gap = false;
    for (size_t i = 0; i < position.length; i++) {
        uint8_t byte = (uint8_t)position.start[i];
        if (!isspace(byte)) {
            hash = follows_gap && hash != 0 ? (hash ^ ' ') * prime : hash;
            hash = (hash ^ byte) * prime;
        }
        follows_gap = isspace(byte);
    }
    return hash;
}

Name drill_id(Span position) {
    static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    const uint64_t base = sizeof DIGITS - 1;
    Name id = {""};
    for (uint64_t rest = hash_position(position); rest > 0; rest /= base) {
        memmove(id.text + 1, id.text, sizeof id.text - 1);
        id.text[0] = DIGITS[rest % base];
    }
    return id;
}

bool entry_merge(Entry *kept, const Entry *other) {
    int64_t before = kept->value;
    // A page of the log only grows, so a copy of the same age has nothing new.
    if (entry_is_document(kept) && other->value >= before + (kept->kind == ENTRY_TRAINING)) {
        *kept = *other;
        return true;
    }
    if (kept->kind == ENTRY_BEST || kept->kind == ENTRY_DAILY) {
        int variant = kept->kind == ENTRY_BEST ? kept->variant : daily_variant(kept->game);
        kept->value = record_better(&kept->game->variants[variant], kept->value, other->value);
    } else if (kept->kind != ENTRY_SETTING) {
        kept->value = max_millis(kept->value, other->value);
    }
    return kept->value != before;
}

int64_t entry_stored_value(App *app, Entry entry) {
    return app->store->entries->find(app->store, &entry) ? entry.value : 0;
}

bool entry_is_news(App *app, const Entry *entry) {
    Entry stored = *entry;
    if (app->store->entries->find(app->store, &stored)) {
        return entry_merge(&stored, entry);
    }
    return (entry->kind != ENTRY_BEST && entry->kind != ENTRY_DAILY) || entry->value != NO_RECORD;
}
