#include "engine/controls.h"

#include "base/json.h"

const char *const BUTTON_NAMES[BUTTON_COUNT] = {
    [BUTTON_LEFT] = "left",           [BUTTON_RIGHT] = "right",
    [BUTTON_DOWN] = "down",           [BUTTON_UP] = "up",
    [BUTTON_TOWARD] = "toward",       [BUTTON_AWAY] = "away",
    [BUTTON_CLOCKWISE] = "clockwise", [BUTTON_ANTICLOCKWISE] = "anticlockwise",
    [BUTTON_DROP] = "drop",           [BUTTON_HOLD] = "hold",
    [BUTTON_HALF_TURN] = "half_turn",
};

const HandlingRange HANDLING_RANGES[HANDLING_COUNT] = {
    [DAS_MS] = {"repeat_delay", 500, .needs = BUTTON_LEFT},
    [ARR_MS] = {"repeat_rate", 200, .needs = BUTTON_LEFT},
    [SOFT_DROP_MS] = {"soft_drop", 200, .needs = BUTTON_DOWN},
    [KEEP_CHARGE] = {"keep_charge", 1, .needs = BUTTON_LEFT},
    [DROP_GUARD_MS] = {"drop_guard", 500, .needs = BUTTON_DROP},
    [SOFT_DROP_ENDS] = {"soft_drop_ends", 1, .needs = BUTTON_DOWN, .is_late = true},
};

bool handling_is_valid(int setting, int value) {
    if (setting < 0 || setting >= HANDLING_COUNT) {
        return false;
    }
    return value >= 0 && value <= HANDLING_RANGES[setting].maximum;
}

void keystrokes_write_json(const Keystrokes *keys, const char *key, Text *out) {
    json_open_array(out, key);
    for (int i = 0; i < keys->count; i++) {
        json_open_object(out, NULL);
        json_put_string(out, "button", BUTTON_NAMES[keys->list[i].button]);
        json_put_bool(out, "held", keys->list[i].is_held);
        json_close_object(out);
    }
    json_close_array(out);
}
