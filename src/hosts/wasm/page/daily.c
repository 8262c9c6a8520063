// The daily challenge and personal bests, for the page. The caller releases each string.
#include "sim/daily.h"
#include "base/json.h"
#include "formats/document.h"
#include "games/list.h"
#include "hosts/wasm/export.h"
#include "sim/records.h"
#include "sim/result.h"

char *EXPORT(daily_challenge)(const char *name, double time) {
    const Game *game = NULL;
    Refusal refusal;
    Text reply = {0};
    json_open_object(&reply, NULL);
    if (games_find(span_of(name), &game, at_fault(&refusal, FAULT_UNREADABLE))) {
        Day day = day_at((Millis)time);
        result_write_variant(game, daily_variant(game), &reply);
        json_string(&reply, "date", day_name(day).text);
        json_digits(&reply, "seed", daily_seed(game, day));
    } else {
        refusal_write_json(&refusal, &reply);
    }
    json_close_object(&reply);
    return reply.data;
}

// Words that are not dates are passed over.
char *EXPORT(daily_streak_of)(const char *dates, double time) {
    Span rest = span_of(dates);
    Day *days = malloc((rest.length / sizeof "2027-01-31" + 1) * sizeof *days);
    size_t count = 0;
    while (rest.length > 0 && days != NULL) {
        Day day = day_read(span_take_word(&rest));
        if (day != NO_DAY) {
            days[count++] = day;
        }
    }
    Streak streak = count > 0 ? daily_streak(days, count, day_at((Millis)time)) : (Streak){0};
    free(days);
    Text reply = {0};
    json_open_object(&reply, NULL);
    json_number(&reply, "current", streak.current);
    json_number(&reply, "longest", streak.longest);
    json_close_object(&reply);
    return reply.data;
}

// For a game or variant that there is not, `a` stands.
double EXPORT(better_record)(const char *name, int variant, double a, double b) {
    const Game *game = NULL;
    Error error;
    if (!games_find(span_of(name), &game, &error) || variant < 0 ||
        variant >= game->variant_count) {
        return a;
    }
    return (double)record_better(&game->variants[variant], (int64_t)a, (int64_t)b);
}
