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

int64_t record_after(const Session *session, int64_t best) {
    const Play *play = &session->run.play;
    const Variant *variant = play_variant(play);
    if (!record_is_ranked(session) || (variant->is_race && !play->position.won)) {
        return record_better(variant, best, session->earned);
    }
    int64_t achieved =
        variant->is_race ? max_millis(run_time(&session->run), 1) : play->position.score;
    return record_better(variant, best, achieved);
}
