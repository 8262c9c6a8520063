#include "sim/records.h"

bool record_is_ranked(const Session *session) {
    const Setup *setup = &session->setup;
    bool is_versus = play_variant(&session->run.play)->is_versus;
    return !is_versus && !setup->from_position && !setup->by_bot && !session->assisted &&
           !session->watched;
}

int64_t record_better(const Variant *variant, int64_t a, int64_t b) {
    if (variant->is_race && a != NO_RECORD && b != NO_RECORD) {
        return a < b ? a : b;
    }
    return a > b ? a : b;
}

int64_t record_achieved(const Session *session) {
    const Play *play = &session->run.play;
    if (!play_variant(play)->is_race) {
        return play->position.score;
    }
    return play->position.won ? max_millis(run_time(&session->run), 1) : NO_RECORD;
}

int64_t record_after(const Session *session, int64_t best) {
    int64_t counted = record_is_ranked(session) ? record_achieved(session) : session->earned;
    return record_better(play_variant(&session->run.play), best, counted);
}
