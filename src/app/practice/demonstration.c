#include "app/practice/demonstration.h"

enum {
    PREVIEW_MS = 800,
    REST_MS = 450,
};

void demonstration_stop(Demonstration *demonstration) {
    search_cancel(demonstration->controller->app, &demonstration->search);
    demonstration->state = DEMONSTRATION_OFF;
}

static void begin_playing(Demonstration *demonstration, Millis now) {
    demonstration->state = DEMONSTRATION_RESTING;
    demonstration->played = 0;
    demonstration->due_at = now;
}

static void take_solution(void *owner, const Answer *answer, Millis now) {
    Demonstration *demonstration = owner;
    if (answer == NULL) {
        demonstration_stop(demonstration);
    } else {
        demonstration->solution = answer->solution;
    }
    if (answer != NULL && answer->is_last) {
        begin_playing(demonstration, now);
    }
    controller_update(demonstration->controller, now);
}

void demonstration_start(Demonstration *demonstration, Millis now) {
    Situation situation;
    arena_prepare_for_solver(demonstration->arena, &situation, now);
    bool is_searching =
        search_start(demonstration->controller->app, &demonstration->search,
                     job_solve(&situation, JOB_SOLVE), take_solution, demonstration);
    demonstration->state = is_searching ? DEMONSTRATION_SEARCHING : DEMONSTRATION_OFF;
    demonstration->solution.nodes = 0;
    demonstration->revision = demonstration->arena->revision;
}

void demonstration_play(Demonstration *demonstration, int step, const Solution *solution,
                        Millis now) {
    Situation situation;
    demonstration_stop(demonstration);
    study_go(&demonstration->arena->study, step);
    arena_prepare_for_solver(demonstration->arena, &situation, now);
    demonstration->solution = *solution;
    demonstration->revision = demonstration->arena->revision;
    begin_playing(demonstration, now);
}

static bool is_at_rest(const Session *session) {
    Scene scene;
    session_draw(session, &scene);
    return !scene.moving && !session->run.play.waiting;
}

static void take_next_step(Demonstration *demonstration, Millis now) {
    Session *session = demonstration->arena->session;
    Move move = demonstration->solution.moves[demonstration->played];
    if (demonstration->state == DEMONSTRATION_PREVIEWING) {
        arena_play(demonstration->arena, move, now);
        demonstration->revision = demonstration->arena->revision;
        demonstration->has_helped = true;
        demonstration->played++;
        demonstration->state = DEMONSTRATION_RESTING;
    } else if (is_at_rest(session)) {
        demonstration->state = DEMONSTRATION_PREVIEWING;
        session->view.shows_move = true;
        session->view.move = move;
    }
    bool is_previewing = demonstration->state == DEMONSTRATION_PREVIEWING;
    demonstration->due_at = now + (is_previewing ? PREVIEW_MS : REST_MS);
}

static bool has_moves_to_play(const Demonstration *demonstration) {
    return demonstration->state > DEMONSTRATION_SEARCHING &&
           demonstration->played < demonstration->solution.move_count;
}

void demonstration_update(Demonstration *demonstration) {
    Controller *controller = demonstration->controller;
    if (demonstration->arena->revision != demonstration->revision) {
        demonstration_stop(demonstration);
    }
    if (has_moves_to_play(demonstration) && controller->now >= demonstration->due_at) {
        take_next_step(demonstration, controller->now);
    }
    if (has_moves_to_play(demonstration)) {
        controller_wake_at(controller, demonstration->due_at);
    }
    if (controller_play(controller)->position.moves == 0) {
        demonstration->has_helped = false;
    }
}
