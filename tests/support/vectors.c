#include "support/vectors.h"

#include <stdio.h>

enum {
    LONGEST_LINE = 1 << 16,
};

void for_each_vector(const char *path, int count, void (*check)(json_t *vector)) {
    static char line[LONGEST_LINE];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    while (fgets(line, sizeof line, file) != NULL) {
        json_t *vector = json_loads(line, 0, NULL);
        assert_non_null(vector);
        check(vector);
        json_decref(vector);
        count--;
    }
    fclose(file);
    assert_int_equal(count, 0);
}

const char *string_in(json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

Printed rows_in(json_t *vector) {
    json_t *rows = json_object_get(vector, "rows");
    Text text = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        text_printf(&text, "%s\n", json_string_value(json_array_get(rows, i)));
    }
    return printed_from(&text);
}
