#include "analysis/best_moments.h"

#include "analysis/explain.h"
#include "base/json.h"

#include <string.h>

static BestMoment take_out(BestMoments *moments, const char *code) {
    for (int i = 0; i < moments->count; i++) {
        BestMoment moment = moments->list[i];
        if (strcmp(moment.technique.code, code) == 0) {
            moments->count--;
            memmove(moments->list + i, moments->list + i + 1,
                    (size_t)(moments->count - i) * sizeof moment);
            return moment;
        }
    }
    return (BestMoment){0};
}

void best_moments_add(BestMoments *moments, const PackedReason *technique, int number) {
    BestMoment moment = take_out(moments, technique->code);
    if (moment.uses++ == 0 || technique->numbers[0] > moment.technique.numbers[0]) {
        moment.technique = *technique;
        moment.number = number;
    }
    ASSERT(moments->count < MAX_TECHNIQUES);
    int place = moments->count++;
    for (; place > 0 && moments->list[place - 1].uses > moment.uses; place--) {
        moments->list[place] = moments->list[place - 1];
    }
    moments->list[place] = moment;
}

void best_moments_write_json(const Game *game, const BestMoments *moments, const char *key,
                             Text *out) {
    json_open_array(out, key);
    for (int i = 0; i < min_int(moments->count, SHOWN_TECHNIQUES); i++) {
        const BestMoment *moment = &moments->list[i];
        Reason technique = reason_unpack(&moment->technique);
        json_open_object(out, NULL);
        json_put_number(out, "number", moment->number);
        reason_write_json(game, &technique, "technique", out);
        json_put_number(out, "uses", moment->uses);
        json_close_object(out);
    }
    json_close_array(out);
}
