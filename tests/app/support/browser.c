#include "app/support/browser.h"

#include "app/support/faults.h"
#include "base/text.h"
#include "hosts/wasm/store/browser_storage.h"
#include "support/testing.h"

#include <jansson.h>

static json_t *local_storage;
static json_t *history;
static json_t *history_changes; // null stands for a removal
static bool is_history_blocked;
static size_t bytes_written;

void browser_reset(void) {
    json_decref(local_storage);
    json_decref(history);
    local_storage = json_object();
    history = json_object();
    browser_drop_history_changes();
    is_history_blocked = false;
    bytes_written = 0;
}

void browser_block_history(void) {
    is_history_blocked = true;
}

void browser_drop_history_changes(void) {
    json_decref(history_changes);
    history_changes = json_object();
}

bool browser_flush_history(void) {
    if (json_object_size(history_changes) == 0 || !faults_allow_write()) {
        return false;
    }
    json_object_update(history, history_changes);
    browser_drop_history_changes();
    return true;
}

size_t browser_take_bytes_written(void) {
    size_t count = bytes_written;
    bytes_written = 0;
    return count;
}

static bool has_prefix(const char *key, const char *prefix) {
    return strncmp(key, prefix, strlen(prefix)) == 0;
}

static char *get(json_t *table, const char *key) {
    const char *value = json_string_value(json_object_get(table, key));
    return value != NULL ? strdup(value) : NULL;
}

static void set(json_t *table, const char *key, const char *value) {
    json_object_set_new(table, key, json_pack("s?", value));
}

static char *release(Text *text) {
    char *copy = strdup(text_string(text));
    text_free(text);
    return copy;
}

static char *list_keys(json_t *table, const char *prefix) {
    Text lines = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(table, key, value) {
        if (has_prefix(key, prefix)) {
            text_printf(&lines, "%s\n", key + strlen(prefix));
        }
    }
    return release(&lines);
}

void browser_damage(const char *prefix, void (*change)(char *value)) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(local_storage, key, value) {
        if (has_prefix(key, prefix)) {
            char *text = get(local_storage, key);
            change(text);
            json_string_set(value, text);
            free(text);
        }
    }
}

void browser_garble(char *value) {
    memset(value, 'x', strlen(value));
}

int browser_count_keys(const char *prefix) {
    int count = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(local_storage, key, value) {
        count += has_prefix(key, prefix);
    }
    return count;
}

Printed browser_first_value(const char *prefix) {
    Text first = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(local_storage, key, value) {
        if (first.length == 0 && has_prefix(key, prefix)) {
            text_add(&first, json_string_value(value));
        }
    }
    return printed_from(&first);
}

char *storage_get(const char *key) {
    return get(local_storage, key);
}

bool storage_try_set(const char *key, const char *value) {
    bytes_written += strlen(value);
    if (!faults_allow_write()) {
        return false;
    }
    set(local_storage, key, value);
    return true;
}

bool storage_set(const char *key, const char *value) {
    return storage_try_set(key, value);
}

void storage_remove(const char *key) {
    if (faults_allow_removal()) {
        json_object_del(local_storage, key);
    }
}

char *storage_keys(const char *prefix) {
    return list_keys(local_storage, prefix);
}

static bool keep_aside(const char *key) {
    Text aside = {0};
    text_printf(&aside, "kept.%s", key);
    bool ok =
        storage_set(text_string(&aside), json_string_value(json_object_get(local_storage, key)));
    text_free(&aside);
    return ok;
}

void storage_replace_unreadable(const char *key, const char *value) {
    if (keep_aside(key)) {
        storage_set(key, value);
    }
}

char *history_get(const char *key) {
    return get(json_object_get(history_changes, key) != NULL ? history_changes : history, key);
}

void history_add(const char *row_key, const char *row, const char *replay_key, const char *replay) {
    set(history_changes, row_key, row);
    set(history_changes, replay_key, replay);
}

void history_remove(const char *key) {
    set(history_changes, key, NULL);
}

bool history_is_loaded(void) {
    return !is_history_blocked;
}

char *history_rows(const char *paths) {
    json_t *all = is_history_blocked ? json_object() : json_copy(history);
    json_object_update(all, history_changes);
    Text rows = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(all, key, value) {
        if (has_prefix(key, "game:") && json_is_string(value)) {
            char *fields = json_fields(json_string_value(value), paths);
            text_add(&rows, fields);
            free(fields);
        }
    }
    json_decref(all);
    return release(&rows);
}

static void add_field(json_t *value, char *path, Text *out) {
    for (char *name; (name = strsep(&path, ".")) != NULL;) {
        value = json_object_get(value, name);
    }
    if (json_is_string(value)) {
        text_add(out, json_string_value(value));
    } else if (value != NULL && !json_is_null(value)) {
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        text_add(out, text);
        free(text);
    }
    text_add_char(out, '\x1F');
}

char *json_fields(const char *json, const char *paths) {
    json_t *root = json_loads(json, 0, NULL);
    if (root == NULL) {
        return NULL;
    }
    Text fields = {0};
    char *copy = strdup(paths);
    for (char *rest = copy, *path; (path = strsep(&rest, " ")) != NULL;) {
        add_field(root, path, &fields);
    }
    free(copy);
    json_decref(root);
    return release(&fields);
}
