// The lessons without their prose, which the page loads apart. The caller releases the string.
#include "app/lessons.h"
#include "base/json.h"
#include "hosts/wasm/export.h"

char *EXPORT(lessons)(void) {
    Text out = {0};
    json_open_array(&out, NULL);
    for (int i = 0; i < LESSON_COUNT; i++) {
        json_open_object(&out, NULL);
        json_string(&out, "id", LESSONS[i].id);
        json_string(&out, "game", lesson_puzzle(i).game->name);
        json_string(&out, "position", LESSONS[i].source);
        json_close_object(&out);
    }
    json_close_array(&out);
    return out.data;
}
