// Match files, which are then written again and taken apart into their sides.
#include "formats/match_file.h"
#include "fuzz/exercise.h"
#include "sim/match_playback.h"

static void exercise_match(const MatchLog *log) {
    Text text = {0};
    match_file_write(log, &text);
    MatchLog again;
    Refusal refusal;
    assert(match_file_read(text.data, text.length, &again, &refusal));
    assert(match_log_winner(&again) == match_log_winner(log));
    assert(match_log_time(&again) == match_log_time(log));
    match_log_close(&again);
    text_free(&text);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Session session;
        assert(match_log_expand(log, 0, side, &session));
        assert(session.run.play.position.moves == log->rounds[0].totals[side].moves);
        exercise_look(&session);
        session_close(&session);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    MatchLog log;
    Refusal refusal;
    if (match_draft_read((const char *)data, size, &log, &refusal)) {
        exercise_match(&log);
    }
    match_log_close(&log);
    return 0;
}
