#include "session/records.h"

bool record_is_ranked(const Session *session) {
    return !session->setup.from_position && !session->assisted;
}

int64_t record_after(const Session *session, int64_t best) {
    const Play *play = &session->run.play;
    if (!record_is_ranked(session)) {
        return best;
    }
    if (!play_variant(play)->is_race) {
        return play->position.score > best ? play->position.score : best;
    }
    Millis time = max_millis(run_time(&session->run), 1);
    return play->position.won && (best == NO_RECORD || time < best) ? time : best;
}
