#include "app/coach/hint_controller.h"

#include <string.h>

static Session *session_of(const HintController *hints) {
    return hints->controller->session;
}

static bool has_clock(const HintController *hints) {
    return controller_game(hints->controller)->motion != NULL;
}

// Another number whenever the player has something else to decide, as after a hold.
static int turn_of(const HintController *hints) {
    const Play *play = controller_play(hints->controller);
    return play->position.moves + play->pieces_entered;
}

const AdvisedMove *hint_best(const HintController *hints) {
    return hints->has_advice && hints->advice.count > 0 ? &hints->advice.moves[0] : NULL;
}

static int line_length(const HintController *hints) {
    const AdvisedMove *best = hint_best(hints);
    return best != NULL ? best->plan.line_length : 0;
}

bool hint_is_at_end(const HintController *hints) {
    return hints->stage == HINT_LINE && hints->step == line_length(hints);
}

static void show_step(HintController *hints, int step) {
    // Without a piece, the ghost is a whole other board. The move needs none: a direction says it.
    HintStage first_drawn = has_clock(hints) ? HINT_MOVE : HINT_LINE;
    const AdvisedMove *best = hint_best(hints);
    hints->step = clamp_int(step, 0, line_length(hints));
    hints->controller->preview = best != NULL && hints->stage >= first_drawn
                                     ? line_preview_of(&best->plan, hints->step)
                                     : (LinePreview){0};
}

void hint_put_away(HintController *hints) {
    hints->stage = HINT_NONE;
    show_step(hints, 0);
}

static void forget_advice(HintController *hints) {
    search_cancel(hints->controller->app, &hints->search);
    hints->efforts_answered = 0;
    hints->efforts_asked = 0;
    hints->advice_revision += hints->has_advice;
    hints->has_advice = false;
}

// Once the player acts on a move that was shown, a second thought would only trip them up.
static bool is_being_followed(const HintController *hints) {
    bool is_steering = has_clock(hints) && !session_of(hints)->thinking;
    bool is_shown = hints->stage >= HINT_MOVE && hints->has_advice;
    return is_shown && (is_steering || hints->step > 0);
}

static void reconsider(HintController *hints);

static void take_advice(HintController *hints, const Advice *advice) {
    hints->efforts_answered = (int)advice->effort + 1;
    if (is_being_followed(hints)) {
        return;
    }
    size_t size = offsetof(Advice, moves) + (size_t)advice->count * sizeof(AdvisedMove);
    memcpy(&hints->advice, advice, size);
    hints->has_advice = true;
    hints->advice_revision++;
    show_step(hints, hints->step);
    // A hold while the coach was thinking may have put its move out of reach.
    if (hints->turn_asked != turn_of(hints)) {
        reconsider(hints);
    }
}

static void give_up(HintController *hints) {
    forget_advice(hints);
    hint_put_away(hints);
}

static void take_answer(void *owner, const Answer *answer, Millis now) {
    HintController *hints = owner;
    if (answer != NULL) {
        take_advice(hints, &answer->advice);
    } else {
        give_up(hints);
    }
    controller_update(hints->controller, now);
}

static void search(HintController *hints, Effort first, Effort last) {
    if ((int)last < hints->efforts_asked) {
        return;
    }
    Situation situation;
    controller_describe(hints->controller, &situation);
    if (hints->has_favourite && move_list_has(&situation.offered, hints->favourite)) {
        situation.offered.moves[0] = hints->favourite;
        situation.offered.count = 1;
    }
    hints->efforts_asked = (int)last + 1;
    hints->turn_asked = turn_of(hints);
    first = (Effort)max_int((int)first, hints->efforts_answered);
    Job *job = job_hint(&situation, first, last, MAX_PLANS);
    if (!search_start(hints->controller->app, &hints->search, job, take_answer, hints)) {
        give_up(hints);
    }
}

// Starts whatever search is wanted and has not been asked for yet.
static void consult(HintController *hints) {
    const Host *host = hints->controller->app->host;
    if (hints->stage != HINT_NONE) {
        search(hints, host->first_hint_effort, host->last_hint_effort);
    } else if (hints->ranks_every_turn) {
        search(hints, EFFORT_NORMAL, EFFORT_NORMAL);
    }
}

// Advice that can still be followed stays as it is.
static void reconsider(HintController *hints) {
    const AdvisedMove *best = hint_best(hints);
    if (best != NULL) {
        Situation situation;
        controller_describe(hints->controller, &situation);
        if (!move_list_has(&situation.offered, best->plan.line[0])) {
            forget_advice(hints);
            consult(hints);
        }
    }
    show_step(hints, 0);
}

void hint_check_reach(HintController *hints) {
    bool is_same_move = controller_play(hints->controller)->position.moves == hints->moves_seen;
    if (hints->stage != HINT_NONE && is_same_move && has_clock(hints)) {
        reconsider(hints);
    }
}

void hint_reset(HintController *hints) {
    hints->moves_seen = controller_play(hints->controller)->position.moves;
    hints->turn_seen = turn_of(hints);
    give_up(hints);
    consult(hints);
}

void hint_init(HintController *hints, Controller *controller) {
    memset(hints, 0, sizeof *hints);
    hints->controller = controller;
    hint_reset(hints);
}

void hint_close(HintController *hints) {
    search_cancel(hints->controller->app, &hints->search);
}

void hint_update(HintController *hints) {
    const Session *session = session_of(hints);
    bool has_ended = session_phase(session) == PHASE_OVER && hints->stage != HINT_NONE;
    if (session->run.play.position.moves != hints->moves_seen || has_ended) {
        hint_reset(hints);
    } else if (turn_of(hints) != hints->turn_seen) {
        hints->turn_seen = turn_of(hints);
        reconsider(hints);
    } else if (has_clock(hints) && !session->thinking && hints->step > 0) {
        // The player needs to see the piece that they steer.
        show_step(hints, 0);
    }
}

void hint_rank_every_turn(HintController *hints, bool wanted) {
    hints->ranks_every_turn = wanted;
    consult(hints);
}

// False if there is no move to give a hint about.
static bool stop_clock(HintController *hints, Millis now) {
    // First, so that what the player has earned by now still counts.
    controller_advance(hints->controller, now);
    session_think(session_of(hints), now);
    return session_awaits_move(session_of(hints));
}

void hint_show_step(HintController *hints, int step, Millis now) {
    if (stop_clock(hints, now)) {
        show_step(hints, step);
        controller_update(hints->controller, now);
    }
}

void hint_more(HintController *hints, Millis now) {
    if (!stop_clock(hints, now)) {
        return;
    }
    if (hints->stage == HINT_LINE) {
        show_step(hints, hint_is_at_end(hints) ? 0 : hints->step + 1);
    } else {
        hints->stage++;
        reconsider(hints);
        consult(hints);
    }
    controller_update(hints->controller, now);
}

void hint_dismiss(HintController *hints, Millis now) {
    controller_advance(hints->controller, now);
    hint_put_away(hints);
    session_set_piloted(session_of(hints), false, now);
    controller_update(hints->controller, now);
}
