#include "app/support/browser.h"

#include "base/text.h"
#include "hosts/wasm/store/browser_storage.h"
#include "support/testing.h"

#include <jansson.h>

static json_t *local_storage;
static json_t *history;
static bool is_storage_full;
static bool has_history_write;
static size_t bytes_written;

void browser_reset(void) {
    json_decref(local_storage);
    json_decref(history);
    local_storage = json_object();
    history = json_object();
    is_storage_full = false;
    has_history_write = false;
    bytes_written = 0;
}

void browser_set_full(bool is_full) {
    is_storage_full = is_full;
}

bool browser_is_full(void) {
    return is_storage_full;
}

bool browser_take_history_write(void) {
    bool has_write = has_history_write;
    has_history_write = false;
    return has_write;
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

static bool set(json_t *table, const char *key, const char *value) {
    return !is_storage_full && json_object_set_new(table, key, json_pack("s", value)) == 0;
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

bool storage_set(const char *key, const char *value) {
    bytes_written += strlen(value);
    return set(local_storage, key, value);
}

void storage_remove(const char *key) {
    json_object_del(local_storage, key);
}

char *storage_keys(const char *prefix) {
    return list_keys(local_storage, prefix);
}

bool storage_keep_aside(const char *key) {
    Text aside = {0};
    text_printf(&aside, "kept.%s", key);
    bool ok =
        storage_set(text_string(&aside), json_string_value(json_object_get(local_storage, key)));
    text_free(&aside);
    return ok;
}

void storage_replace_unreadable(const char *key, const char *value) {
    if (storage_keep_aside(key)) {
        storage_set(key, value);
    }
}

char *history_get(const char *key) {
    return get(history, key);
}

void history_add(const char *row_key, const char *row, const char *replay_key, const char *replay) {
    set(history, row_key, row);
    set(history, replay_key, replay);
    has_history_write = true;
}

void history_remove(const char *key) {
    json_object_del(history, key);
}

char *history_keys(const char *prefix) {
    return list_keys(history, prefix);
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
