#include "formats/recording.h"

#include "formats/save.h"

bool recording_read(const char *bytes, size_t count, Recording *recording, Refusal *refusal) {
    *recording = (Recording){.is_match = match_file_is_recognised(bytes, count)};
    return recording->is_match ? match_file_read(bytes, count, &recording->match, refusal)
                               : replay_read(bytes, count, &recording->session, refusal);
}

bool recording_read_save(const char *bytes, size_t count, Recording *recording, Refusal *refusal) {
    *recording = (Recording){.is_match = match_file_is_recognised(bytes, count)};
    bool was_cut = false;
    return recording->is_match
               ? match_draft_read(bytes, count, &recording->match, refusal)
               : save_resume(bytes, count, 0, &recording->session, &was_cut, refusal);
}

void recording_close(Recording *recording) {
    session_close(&recording->session);
    match_log_close(&recording->match);
}

const Game *recording_game(const Recording *recording) {
    return recording->is_match ? recording->match.setup.game : recording->session.setup.game;
}

Result recording_result(const Recording *recording) {
    return recording->is_match ? result_of_match(&recording->match)
                               : result_of(&recording->session);
}

Millis recording_began_at(const Recording *recording) {
    return recording->is_match ? recording->match.setup.began_at : recording->session.began_at;
}

Setup recording_setup(const Recording *recording) {
    return recording->is_match ? match_setup_side(&recording->match.setup, 0, SIDE_LEFT)
                               : recording->session.setup;
}
