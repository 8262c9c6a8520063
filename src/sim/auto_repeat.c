#include "sim/auto_repeat.h"

enum {
    INPUT_BUFFER_MS = 200,
};

static bool is_direction(Button button) {
    return button == BUTTON_LEFT || button == BUTTON_RIGHT;
}

static void restart_delay(AutoRepeat *repeat, const Play *play) {
    repeat->repeat_at = play->clock + max_int(play->handling.values[DAS_MS], 1);
}

static void buffer_press(AutoRepeat *repeat, Button button, Millis time) {
    // Drops are never buffered: one would place a piece that the player has not seen.
    if (button == BUTTON_DOWN || button == BUTTON_DROP) {
        return;
    }
    repeat->buffered[repeat->buffered_count++ % MAX_BUFFERED_PRESSES] =
        (BufferedPress){button, time};
}

void auto_repeat_press(AutoRepeat *repeat, Play *play, Button button) {
    ASSERT(play->game->motion != NULL && game_has_button(play->game, button));
    if (is_direction(button)) {
        repeat->held |= 1U << button;
        repeat->direction = button;
        restart_delay(repeat, play);
    }
    if (!play->has_piece) {
        buffer_press(repeat, button, play->clock);
    }
    play->game->motion->press(play, button);
}

void auto_repeat_release(AutoRepeat *repeat, Play *play, Button button) {
    ASSERT(play->game->motion != NULL && game_has_button(play->game, button));
    repeat->held &= ~(1U << button);
    if (button == repeat->direction && repeat->held != 0) {
        repeat->direction = (Button)lowest_bit(repeat->held);
        restart_delay(repeat, play);
    }
    play->game->motion->release(play, button);
}

Millis auto_repeat_time_to_repeat(const AutoRepeat *repeat, const Play *play) {
    bool waiting = repeat->held != 0 && !repeat->blocked && repeat->repeat_at > play->clock;
    return waiting ? repeat->repeat_at - play->clock : NEVER;
}

static void start_piece(AutoRepeat *repeat, Play *play) {
    for (int i = max_int(repeat->buffered_count - MAX_BUFFERED_PRESSES, 0);
         i < repeat->buffered_count; i++) {
        BufferedPress press = repeat->buffered[i % MAX_BUFFERED_PRESSES];
        if (play->clock - press.time <= INPUT_BUFFER_MS) {
            play->game->motion->press(play, press.button);
        }
    }
    repeat->buffered_count = 0;
    // Set after the buffered presses, since a buffered hold brings in another piece.
    repeat->pieces_seen = play->pieces_entered;
    if (!play->handling.values[KEEP_CHARGE]) {
        restart_delay(repeat, play);
    }
}

// Repeats into a wall are not simulated one by one. This moves `repeat_at` on by whole periods, so
// the timing is the same as if they were.
static void skip_blocked_repeats(AutoRepeat *repeat, const Play *play) {
    Millis rate = play->handling.values[ARR_MS];
    if (repeat->blocked && repeat->repeat_at < play->clock) {
        ASSERT(rate > 0);
        repeat->repeat_at += (play->clock - repeat->repeat_at + rate - 1) / rate * rate;
    }
    repeat->blocked = false;
}

void auto_repeat_catch_up(AutoRepeat *repeat, Play *play) {
    const Motion *motion = play->game->motion;
    skip_blocked_repeats(repeat, play);
    if (repeat->pieces_seen != play->pieces_entered) {
        start_piece(repeat, play);
    }
    if (repeat->held == 0 || play->clock < repeat->repeat_at) {
        return;
    }
    int rate = play->handling.values[ARR_MS];
    if (rate > 0) {
        repeat->blocked = !motion->press(play, repeat->direction);
        repeat->repeat_at = play->clock + rate;
        return;
    }
    while (motion->press(play, repeat->direction)) {
    }
}
