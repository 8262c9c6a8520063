#include "sim/auto_repeat.h"

enum {
    EARLY_PRESS_MS = 200,
};

static bool is_direction(Button button) {
    return button == BUTTON_LEFT || button == BUTTON_RIGHT;
}

static void restart_delay(AutoRepeat *auto_repeat, const Play *play) {
    auto_repeat->repeat_at = play->clock + max_int(play->handling.values[DAS_MS], 1);
}

static void keep_early_press(AutoRepeat *auto_repeat, Button button, Millis time) {
    // A drop is never kept: it would throw away a piece that the player has not seen.
    if (button == BUTTON_DOWN || button == BUTTON_DROP) {
        return;
    }
    auto_repeat->early[auto_repeat->early_count++ % MAX_EARLY_PRESSES] = (EarlyPress){button, time};
}

void auto_repeat_press(AutoRepeat *auto_repeat, Play *play, Button button) {
    if (is_direction(button)) {
        auto_repeat->held |= 1U << button;
        auto_repeat->direction = button;
        restart_delay(auto_repeat, play);
    }
    if (!play->has_piece) {
        keep_early_press(auto_repeat, button, play->clock);
    }
    play->game->motion->press(play, button);
}

void auto_repeat_release(AutoRepeat *auto_repeat, Play *play, Button button) {
    auto_repeat->held &= ~(1U << button);
    if (button == auto_repeat->direction && auto_repeat->held != 0) {
        auto_repeat->direction = (Button)lowest_bit(auto_repeat->held);
        restart_delay(auto_repeat, play);
    }
    play->game->motion->release(play, button);
}

Millis auto_repeat_time_to_repeat(const AutoRepeat *auto_repeat, const Play *play) {
    bool waiting =
        auto_repeat->held != 0 && !auto_repeat->blocked && auto_repeat->repeat_at > play->clock;
    return waiting ? auto_repeat->repeat_at - play->clock : NEVER;
}

static void greet_piece(AutoRepeat *auto_repeat, Play *play) {
    for (int i = max_int(auto_repeat->early_count - MAX_EARLY_PRESSES, 0);
         i < auto_repeat->early_count; i++) {
        EarlyPress press = auto_repeat->early[i % MAX_EARLY_PRESSES];
        if (play->clock - press.time <= EARLY_PRESS_MS) {
            play->game->motion->press(play, press.button);
        }
    }
    auto_repeat->early_count = 0;
    // Only now, since an early hold brings in one more.
    auto_repeat->pieces_seen = play->pieces_entered;
    if (!play->handling.values[KEEP_CHARGE]) {
        restart_delay(auto_repeat, play);
    }
}

// A key held against a wall costs nothing, however long it is held, and still keeps its beat.
static void skip_blocked_repeats(AutoRepeat *auto_repeat, const Play *play) {
    Millis rate = play->handling.values[ARR_MS];
    if (auto_repeat->blocked && auto_repeat->repeat_at < play->clock) {
        auto_repeat->repeat_at += (play->clock - auto_repeat->repeat_at + rate - 1) / rate * rate;
    }
    auto_repeat->blocked = false;
}

void auto_repeat_catch_up(AutoRepeat *auto_repeat, Play *play) {
    const Motion *motion = play->game->motion;
    skip_blocked_repeats(auto_repeat, play);
    if (auto_repeat->pieces_seen != play->pieces_entered) {
        greet_piece(auto_repeat, play);
    }
    if (auto_repeat->held == 0 || play->clock < auto_repeat->repeat_at) {
        return;
    }
    int rate = play->handling.values[ARR_MS];
    if (rate > 0) {
        auto_repeat->blocked = !motion->press(play, auto_repeat->direction);
        auto_repeat->repeat_at = play->clock + rate;
        return;
    }
    while (motion->press(play, auto_repeat->direction)) {
    }
}
