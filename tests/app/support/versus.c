#include "app/support/versus.h"

enum {
    FRAME_MS = 50,
};

MatchController *versus_resume(MatchRequestText text, const char *save) {
    MatchRequest request;
    Error error;
    assert_true(match_request_read(&tab->app, &text, &request, &error));
    MatchController *match = malloc(sizeof *match);
    assert_true(match_controller_open(match, &tab->app, &request, save, now));
    controller_set_preference(&match->table.seats[SIDE_LEFT].base, COUNTDOWN_SECONDS, 1);
    return match;
}

MatchController *versus_open(const char *game, const char *against, const char *wins) {
    return versus_resume((MatchRequestText){game, against, wins, "3"}, NULL);
}

void versus_leave(MatchController *match) {
    match_controller_close(match, now);
    tab_settle(tab);
    free(match);
}

Controller *versus_seat(MatchController *match, Side side) {
    return &match->table.seats[side].base;
}

void versus_wait(MatchController *match, Millis time) {
    for (Millis end = now + time; now < end;) {
        now = min_millis(now + FRAME_MS, end);
        controller_advance(versus_seat(match, SIDE_LEFT), now);
        tab_answer_all();
    }
}

void versus_lose_round(MatchController *match, Side side) {
    while (match->stage == STAGE_ROUND) {
        versus_wait(match, FRAME_MS);
        player_tap(versus_seat(match, side), BUTTON_DROP);
    }
}

void versus_lose_match(MatchController *match, Side side) {
    match_controller_proceed(match, now);
    while (match->stage != STAGE_OVER) {
        versus_wait(match, FRAME_MS);
        versus_lose_round(match, side);
    }
}
