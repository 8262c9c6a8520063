#include "formats/recording.h"

bool recording_read(const char *bytes, size_t count, Recording *recording, Refusal *refusal) {
    *recording = (Recording){.is_match = match_file_is_recognised(bytes, count)};
    return recording->is_match ? match_file_read(bytes, count, &recording->match, refusal)
                               : replay_read(bytes, count, &recording->session, refusal);
}

void recording_close(Recording *recording) {
    session_close(&recording->session);
    match_log_close(&recording->match);
}

const Game *recording_game(const Recording *recording) {
    return recording->is_match ? recording->match.setup.game : recording->session.setup.game;
}
