#include "hosts/terminal/outside_rival.h"

#include <stdio.h>

static void ask_if_needed(OutsideRival *rival, const MatchController *match, Millis now) {
    RivalView view;
    if (!match_controller_wants_move(match, &view) ||
        (rival->is_asked && view.luck == rival->view.luck)) {
        return;
    }
    if (rival->client == NULL) {
        rival->client = tbp_client_new(&rival->options, now);
    }
    rival->view = view;
    rival->is_asked = true;
    if (rival->client != NULL) {
        tbp_client_ask(rival->client, &view.position, &view.offered, now);
    }
}

bool outside_rival_serve(OutsideRival *rival, MatchController *match, Millis now, Error *cause) {
    if (rival->options.command == NULL) {
        return false;
    }
    ask_if_needed(rival, match, now);
    if (!rival->is_asked) {
        return false;
    }
    Move move = 0;
    TbpStatus status = TBP_FORFEITED;
    if (rival->client != NULL) {
        status = tbp_client_poll(rival->client, now, &move);
        snprintf(rival->name.text, sizeof rival->name.text, "%s", tbp_client_name(rival->client));
    }
    if (status == TBP_MOVED) {
        rival->is_asked = false;
        match_controller_take_move(match, &rival->view, move, now);
    }
    // Until a round is being played, it has none to give away.
    if (status != TBP_FORFEITED || match->stage != STAGE_ROUND || match->paused) {
        return false;
    }
    if (rival->client != NULL) {
        *cause = *tbp_client_fault(rival->client);
    } else {
        error_set(cause, 0, "out of memory");
    }
    outside_rival_close(rival);
    match_controller_forfeit(match, now);
    return true;
}

int outside_rival_file(const OutsideRival *rival) {
    return rival->client != NULL ? tbp_client_file(rival->client) : NO_FILE;
}

Millis outside_rival_time_to_wake(const OutsideRival *rival, Millis now) {
    Millis deadline = rival->client != NULL ? tbp_client_deadline(rival->client) : NEVER;
    return deadline == NEVER ? NEVER : max_millis(deadline - now, 0);
}

void outside_rival_close(OutsideRival *rival) {
    tbp_client_free(rival->client);
    rival->client = NULL;
    rival->is_asked = false;
}
