#include "app/coach/autoplay.h"

const Pace PACES[PACE_COUNT] = {
    {"slow", 2500, EFFORT_NORMAL, .shows_ghost = true, .explains = true},
    {"steady", 900, EFFORT_NORMAL, .shows_ghost = true, .explains = true},
    {"quick", 250, EFFORT_NORMAL, .shows_ghost = true},
    {"flat_out", 0, EFFORT_FAST, .shows_ghost = false},
};

const Pace *const USUAL_PACE = &PACES[1];

void autoplay_init(Autoplay *autoplay, Controller *controller, const Pace *pace) {
    *autoplay = (Autoplay){.controller = controller, .pace = pace};
}

void autoplay_stop(Autoplay *autoplay) {
    if (autoplay->state != AUTOPLAY_IDLE) {
        autoplay->state = AUTOPLAY_IDLE;
        search_cancel(autoplay->controller->app, &autoplay->search);
        autoplay->controller->preview = (LinePreview){0};
    }
}

static void hand_back(Autoplay *autoplay, Millis now) {
    autoplay_stop(autoplay);
    session_set_piloted(autoplay->controller->session, false, now);
}

static void show_choice(Autoplay *autoplay, const AdvisedMove *choice) {
    Controller *controller = autoplay->controller;
    autoplay->state = AUTOPLAY_SHOWING;
    autoplay->has_choice = true;
    autoplay->choice = *choice;
    // Without a piece, the ghost is a whole other board, which would hide the game.
    if (autoplay->pace->shows_ghost && controller_game(controller)->motion != NULL) {
        controller->preview = (LinePreview){.length = 1, .line = {choice->plan.line[0]}};
    }
}

static void take_answer(void *owner, const Answer *answer, Millis now) {
    Autoplay *autoplay = owner;
    if (answer != NULL && answer->advice.count > 0) {
        show_choice(autoplay, &answer->advice.moves[0]);
    } else {
        hand_back(autoplay, now);
    }
    controller_update(autoplay->controller, now);
}

static void search(Autoplay *autoplay) {
    Controller *controller = autoplay->controller;
    Effort effort = autoplay->pace->effort;
    Situation situation;
    controller_describe(controller, &situation);
    autoplay->state = AUTOPLAY_SEARCHING;
    autoplay->began_at = controller->now;
    Job *job = job_hint(&situation, effort, effort, 1);
    if (!search_start(controller->app, &autoplay->search, job, take_answer, autoplay)) {
        hand_back(autoplay, controller->now);
    }
}

static Millis due_at(const Autoplay *autoplay) {
    return autoplay->began_at + autoplay->pace->delay_ms;
}

void autoplay_update(Autoplay *autoplay) {
    Controller *controller = autoplay->controller;
    if (!controller->session->piloted || !session_awaits_move(controller->session)) {
        autoplay_stop(autoplay);
    } else if (autoplay->state == AUTOPLAY_IDLE) {
        search(autoplay);
    } else if (autoplay->state == AUTOPLAY_SHOWING) {
        controller_wake_at(controller, due_at(autoplay));
    }
}

void autoplay_advance(Autoplay *autoplay, Millis now) {
    if (autoplay->state == AUTOPLAY_SHOWING && now >= due_at(autoplay)) {
        autoplay_stop(autoplay);
        session_place(autoplay->controller->session, autoplay->choice.plan.line[0], now);
    }
}
