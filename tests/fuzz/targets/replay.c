// Replays, which are then watched.
#include "formats/replay.h"
#include "app/replay/viewer.h"
#include "fuzz/exercise.h"

enum {
    SEEKS = 4,
    FRAME_MS = 200,
};

static void watch(Session *session) {
    Position end = session->run.play.position;
    Viewer *viewer = viewer_new(session);
    assert(viewer != NULL);
    for (int i = 0; i < SEEKS; i++) {
        viewer_seek_move(viewer, viewer->moves * i / SEEKS);
        exercise_look(session);
        viewer_seek(viewer, viewer->duration * i / SEEKS);
        viewer_play(viewer, 0);
        viewer_advance(viewer, FRAME_MS);
        exercise_look(session);
        viewer_pause(viewer);
    }
    viewer_seek(viewer, viewer->duration);
    exercise_look(session);
    const Position *seen = &session->run.play.position;
    assert(seen->moves == end.moves && seen->score == end.score && seen->over == end.over);
    free(viewer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Session session;
    Refusal refusal;
    if (replay_read((const char *)data, size, &session, &refusal)) {
        exercise_replay(&session);
        watch(&session);
    }
    session_close(&session);
    return 0;
}
