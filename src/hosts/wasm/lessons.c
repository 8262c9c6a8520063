// The lessons, which need no table. The caller releases the string.
#include "app/lessons.h"
#include "base/json.h"
#include "hosts/wasm/export.h"

char *EXPORT(lessons)(void) {
    Text out = {0};
    json_open_array(&out, NULL);
    for (int i = 0; i < LESSON_COUNT; i++) {
        json_open_object(&out, NULL);
        lesson_write_json(i, &out);
        json_close_object(&out);
    }
    json_close_array(&out);
    return out.data;
}
