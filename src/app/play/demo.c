#include "app/play/demo.h"

static const Pace PACE = {.delay_ms = 750, .effort = EFFORT_FAST};

static void advance(Controller *controller, Millis now) {
    session_advance(controller->session, now);
    autoplay_advance(&((Demo *)controller)->autoplay, now);
}

static void update(Controller *controller) {
    autoplay_update(&((Demo *)controller)->autoplay);
}

static void close_demo(Controller *controller) {
    autoplay_stop(&((Demo *)controller)->autoplay);
    session_close(controller->session);
}

static const ControllerKind KIND = {.advance = advance, .update = update, .close = close_demo};

void demo_open(Demo *demo, App *app, const Puzzle *puzzle, Millis now) {
    Setup setup = setup_from_position(puzzle->game, &puzzle->position, app->host->seed());
    session_open(&demo->session, &setup, now);
    controller_init(&demo->base, &KIND, app, &demo->session, now);
    autoplay_init(&demo->autoplay, &demo->base, &PACE);
}

void demo_start(Demo *demo, Millis now) {
    session_start(&demo->session, now);
    session_set_piloted(&demo->session, true, now);
    controller_update(&demo->base, now);
}
