#include "sim/auto_repeat.h"

enum {
    EARLY_PRESS_MS = 200,
};

static bool is_direction(Button button) {
    return button == BUTTON_LEFT || button == BUTTON_RIGHT;
}

static void restart_delay(Steering *steering, const Play *play) {
    steering->repeat_at = play->clock + max_int(play->handling.values[REPEAT_DELAY_MS], 1);
}

static void keep_early_press(Steering *steering, Button button, Millis time) {
    // A drop is never kept: it would throw away a piece that the player has not seen.
    if (button == BUTTON_DOWN || button == BUTTON_DROP) {
        return;
    }
    steering->early[steering->early_count++ % MAX_EARLY_PRESSES] = (EarlyPress){button, time};
}

void steering_press(Steering *steering, Play *play, Button button) {
    if (is_direction(button)) {
        steering->held |= 1U << button;
        steering->direction = button;
        restart_delay(steering, play);
    }
    if (!play->has_piece) {
        keep_early_press(steering, button, play->clock);
    }
    play->game->motion->press(play, button);
}

void steering_release(Steering *steering, Play *play, Button button) {
    steering->held &= ~(1U << button);
    if (button == steering->direction && steering->held != 0) {
        steering->direction = (Button)lowest_bit(steering->held);
        restart_delay(steering, play);
    }
    play->game->motion->release(play, button);
}

Millis steering_time_to_repeat(const Steering *steering, const Play *play) {
    bool waiting = steering->held != 0 && !steering->blocked && steering->repeat_at > play->clock;
    return waiting ? steering->repeat_at - play->clock : NEVER;
}

static void greet_piece(Steering *steering, Play *play) {
    for (int i = max_int(steering->early_count - MAX_EARLY_PRESSES, 0); i < steering->early_count;
         i++) {
        EarlyPress press = steering->early[i % MAX_EARLY_PRESSES];
        if (play->clock - press.time <= EARLY_PRESS_MS) {
            play->game->motion->press(play, press.button);
        }
    }
    steering->early_count = 0;
    // Only now, since an early hold brings in one more.
    steering->pieces_seen = play->pieces_entered;
    if (!play->handling.values[KEEP_CHARGE]) {
        restart_delay(steering, play);
    }
}

// A key held against a wall costs nothing, however long it is held, and still keeps its beat.
static void skip_blocked_repeats(Steering *steering, const Play *play) {
    Millis rate = play->handling.values[REPEAT_RATE_MS];
    if (steering->blocked && steering->repeat_at < play->clock) {
        steering->repeat_at += (play->clock - steering->repeat_at + rate - 1) / rate * rate;
    }
    steering->blocked = false;
}

void steering_catch_up(Steering *steering, Play *play) {
    const Motion *motion = play->game->motion;
    skip_blocked_repeats(steering, play);
    if (steering->pieces_seen != play->pieces_entered) {
        greet_piece(steering, play);
    }
    if (steering->held == 0 || play->clock < steering->repeat_at) {
        return;
    }
    int rate = play->handling.values[REPEAT_RATE_MS];
    if (rate > 0) {
        steering->blocked = !motion->press(play, steering->direction);
        steering->repeat_at = play->clock + rate;
        return;
    }
    while (motion->press(play, steering->direction)) {
    }
}
