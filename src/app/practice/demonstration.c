#include "app/practice/demonstration.h"

enum {
    PREVIEW_MS = 800,
    REST_MS = 450,
};

void demonstration_stop(Demonstration *demonstration) {
    search_cancel(demonstration->controller->app, &demonstration->search);
    demonstration->state = DEMONSTRATION_OFF;
}

static void take_solution(void *owner, const Answer *answer, Millis now) {
    Demonstration *demonstration = owner;
    if (answer == NULL) {
        demonstration_stop(demonstration);
    } else {
        demonstration->state = DEMONSTRATION_RESTING;
        demonstration->solution = answer->solution;
        demonstration->played = 0;
        demonstration->due_at = now;
    }
    controller_update(demonstration->controller, now);
}

void demonstration_start(Demonstration *demonstration, Millis now) {
    Arena *arena = demonstration->arena;
    // The solver deals nothing and takes its time.
    arena_set_options(arena, (ArenaOptions){.stepwise = arena->options.stepwise}, now);
    if (arena->session->run.play.halted) {
        arena_reset(arena, now);
    }
    Situation situation;
    arena_situation(arena, &situation);
    bool is_searching = search_start(demonstration->controller->app, &demonstration->search,
                                     job_solve(&situation), take_solution, demonstration);
    demonstration->state = is_searching ? DEMONSTRATION_SEARCHING : DEMONSTRATION_OFF;
    demonstration->revision = arena->revision;
}

void demonstration_note_redo(Demonstration *demonstration) {
    demonstration->has_helped |= demonstration->helped_later;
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
    } else {
        demonstration->helped_later = demonstration->has_helped;
    }
}
