#include "analysis/moments.h"

#include "base/json.h"
#include "base/numbers.h"

void moments_add(Moments *moments, Moment moment) {
    int place = moments->count;
    for (; place > 0 && moments->list[place - 1].cost < moment.cost; place--) {
        if (place < MOST_MOMENTS) {
            moments->list[place] = moments->list[place - 1];
        }
    }
    if (place < MOST_MOMENTS) {
        moments->list[place] = moment;
    }
    moments->count = min_int(moments->count + 1, MOST_MOMENTS);
}

void moments_write_json(const Moments *moments, const char *key, Text *out) {
    json_open_array(out, key);
    for (int i = 0; i < moments->count; i++) {
        json_put_number(out, NULL, moments->list[i].number);
    }
    json_close_array(out);
}

void moments_write(const Moments *moments, Text *out) {
    for (int i = 0; i < moments->count; i++) {
        text_printf(out, "%s%d", i > 0 ? ", " : "", moments->list[i].number);
    }
}
