#include "analysis/race_time.h"

#include "base/json.h"

const char *const TIME_SPENT_NAMES[SPENT_COUNT] = {
    [SPENT_THINKING] = "thinking",     [SPENT_STEERING] = "steering",
    [SPENT_SPARE_KEYS] = "spare_keys", [SPENT_SPARE_MOVES] = "spare_moves",
    [SPENT_WAITING] = "waiting",
};

void race_time_add(RaceTime *time, const MoveIterator *iterator, int spare_presses) {
    const Play *play = &iterator->run.play;
    int fewest_moves = play_variant(play)->fewest_moves;
    Millis taken = play->moved_at - time->total;
    time->total = play->moved_at;
    moments_add(&time->slowest, (Moment){play->position.moves, (int)min_millis(taken, INT32_MAX)});
    if (fewest_moves > 0 && play->position.moves > fewest_moves) {
        time->spent[SPENT_SPARE_MOVES] += taken;
        return;
    }
    Millis steering = taken - iterator->waited - iterator->thought;
    // The drop is a press too.
    Millis wasted = steering * spare_presses / (iterator->presses + 1);
    time->spent[SPENT_WAITING] += iterator->waited;
    time->spent[SPENT_THINKING] += iterator->thought;
    time->spent[SPENT_STEERING] += steering - wasted;
    time->spent[SPENT_SPARE_KEYS] += wasted;
}

void race_time_write_json(const RaceTime *time, const char *key, Text *out) {
    if (time->total == 0) {
        json_put_null(out, key);
        return;
    }
    json_open_object(out, key);
    json_put_number(out, "total", time->total);
    json_open_object(out, "spent");
    for (TimeSpent way = 0; way < SPENT_COUNT; way++) {
        json_put_number(out, TIME_SPENT_NAMES[way], time->spent[way]);
    }
    json_close_object(out);
    moments_write_json(&time->slowest, "slowest", out);
    json_close_object(out);
}
