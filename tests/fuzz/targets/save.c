// Saves, which are then played on and saved again.
#include "formats/save.h"
#include "formats/replay_tokens.h"
#include "fuzz/exercise.h"

static void play_on(Session *session) {
    exercise_play(session, 0);
    exercise_replay(session);
    Text text = {0};
    save_start_over(session);
    save_write_chunk(session, &text);
    Session again;
    Refusal refusal;
    bool was_cut = false;
    bool resumes = save_resume(text_string(&text), text.length, 0, &again, &was_cut, &refusal);
    assert(resumes ? same_state(session, &again) : run_clock(&session->run) > LONGEST_GAME_MS);
    session_close(&again);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Session session;
    Refusal refusal;
    bool was_cut = false;
    if (save_resume((const char *)data, size, 0, &session, &was_cut, &refusal)) {
        exercise_look(&session);
        play_on(&session);
    }
    session_close(&session);
    return 0;
}
