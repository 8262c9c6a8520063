#include "app/support/fields.h"

#include "base/json.h"

#include <jansson.h>

static Text written;

Text *fields_open(void) {
    text_free(&written);
    json_open_object(&written, NULL);
    return &written;
}

static json_t *follow(json_t *value, const char *path) {
    char *copy = strdup(path);
    for (char *rest = copy, *name; (name = strsep(&rest, ".")) != NULL;) {
        value = json_is_array(value) ? json_array_get(value, strtoul(name, NULL, 10))
                                     : json_object_get(value, name);
    }
    free(copy);
    return value;
}

Printed field_at(const char *path) {
    Text text = {0};
    text_printf(&text, "%s}", text_string(&written));
    json_t *root = json_loads(text_string(&text), 0, NULL);
    assert_non_null(root);
    text_clear(&text);
    json_t *value = follow(root, path);
    if (value == NULL || json_is_string(value)) {
        text_add(&text, value != NULL ? json_string_value(value) : "missing");
    } else {
        char *json = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
        text_add(&text, json);
        free(json);
    }
    json_decref(root);
    return printed_from(&text);
}

int64_t number_at(const char *path) {
    Printed field = field_at(path);
    char *end = NULL;
    int64_t number = strtoll(field.text, &end, 10);
    assert_string_equal(end, "");
    return number;
}
