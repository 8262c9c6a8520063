#include "app/controller.h"

const PreferenceRange PREFERENCE_RANGES[PREFERENCE_COUNT] = {
    [COUNTDOWN_SECONDS] = {"countdown", 3, 3},
    [DROP_GAP_MS] = {"drop_gap", 200, 25},
    [INSTANT_DROP] = {"instant_drop", 1, 0},
};

bool game_has_preference(const Game *game, Preference preference) {
    bool has_optional_drop = !game_always_has_button(game, BUTTON_DROP);
    return game->motion != NULL && (preference != INSTANT_DROP || has_optional_drop);
}

void controller_init(Controller *controller, const ControllerKind *kind, App *app, Session *session,
                     Millis now) {
    *controller = (Controller){
        .kind = kind,
        .app = app,
        .session = session,
        .now = now,
        .wake_at = NEVER,
        .handling = session->run.play.handling,
    };
}

void controller_update(Controller *controller, Millis now) {
    controller->now = max_millis(controller->now, now);
    controller->wake_at = NEVER;
    if (controller->kind->update != NULL) {
        controller->kind->update(controller);
    }
}

void controller_wake_at(Controller *controller, Millis time) {
    controller->wake_at = min_millis(controller->wake_at, time);
}

Millis controller_time_to_wake(const Controller *controller, Millis now) {
    return controller->wake_at == NEVER ? NEVER : max_millis(controller->wake_at - now, 0);
}

static void pass_time(Controller *controller, Millis now) {
    if (controller->kind->advance != NULL) {
        controller->kind->advance(controller, now);
    } else {
        session_advance(controller->session, now);
    }
}

void controller_advance(Controller *controller, Millis now) {
    pass_time(controller, now);
    controller_update(controller, now);
}

void controller_press(Controller *controller, Button button, Millis now) {
    if (controller->kind->press != NULL) {
        controller->kind->press(controller, button, now);
    } else {
        session_press(controller->session, button, now);
    }
    controller_update(controller, now);
}

void controller_release(Controller *controller, Button button, Millis now) {
    pass_time(controller, now);
    session_release(controller->session, button, now);
    controller_update(controller, now);
}

void controller_pause(Controller *controller, Millis now) {
    if (controller->kind->set_paused != NULL) {
        controller->kind->set_paused(controller, true, now);
    } else {
        pass_time(controller, now);
        session_pause(controller->session, now);
    }
    controller_update(controller, now);
}

void controller_resume(Controller *controller, Millis now) {
    if (controller->kind->set_paused != NULL) {
        controller->kind->set_paused(controller, false, now);
    } else {
        session_resume(controller->session, now);
    }
    controller_update(controller, now);
}

void controller_set_handling(Controller *controller, int setting, int value) {
    if (session_set_handling(controller->session, setting, value)) {
        controller->handling.values[setting] = value;
    }
}

void controller_set_preference(Controller *controller, int preference, int value) {
    if (is_index(preference, PREFERENCE_COUNT) &&
        is_index(value, PREFERENCE_RANGES[preference].maximum + 1)) {
        controller->preferences.values[preference] = value;
        controller->session->preferences = controller->preferences;
    }
}

void controller_apply_handling(Controller *controller) {
    controller->session->preferences = controller->preferences;
    for (int setting = 0; setting < HANDLING_COUNT; setting++) {
        session_set_handling(controller->session, setting, controller->handling.values[setting]);
    }
}

void controller_draw(Controller *controller, Scene *scene) {
    if (controller->kind->draw != NULL) {
        controller->kind->draw(controller, scene);
    } else {
        line_preview_draw(&controller->preview, controller->session, scene);
    }
    controller->drawn_level = scene->level;
    controller->drawn_danger = scene->danger;
}

void controller_describe(const Controller *controller, Situation *situation) {
    if (controller->kind->describe != NULL) {
        controller->kind->describe(controller, situation);
    } else {
        situation_of_play(situation, controller_play(controller));
    }
}

void controller_play_sounds(Controller *controller, MusicChoice music) {
    app_play_cues(controller->app, controller_play(controller));
    app_set_music(controller->app, music);
}

void controller_close(Controller *controller, Millis now) {
    controller->now = max_millis(controller->now, now);
    if (controller->kind->close != NULL) {
        controller->kind->close(controller);
    } else {
        session_close(controller->session);
    }
}
