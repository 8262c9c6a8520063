// The library's handle of a replay that is being read.
#include "formats/replay.h"
#include "hosts/library/handle.h"
#include "hosts/library/results.h"
#include "sim/move_iterator.h"

#include <string.h>

struct tsubu_viewer {
    Session session;
    MoveIterator moves;
};

int32_t tsubu_viewer_open(tsubu_viewer **viewer, const char *replay, char *why, size_t why_size) {
    if (viewer != NULL) {
        *viewer = NULL;
    }
    if (viewer == NULL || replay == NULL || (why == NULL && why_size > 0)) {
        return give_cause(TSUBU_ERROR_NULL, why, why_size);
    }
    tsubu_viewer *handle = calloc(1, sizeof *handle);
    if (handle == NULL) {
        return give_cause(TSUBU_ERROR_MEMORY, why, why_size);
    }
    Refusal refusal;
    if (!replay_read(replay, strlen(replay), &handle->session, &refusal)) {
        tsubu_viewer_free(handle);
        return give_refusal(TSUBU_ERROR_TEXT, &refusal.error, why, why_size);
    }
    move_iterator_begin(&handle->moves, &handle->session);
    *viewer = handle;
    return give_cause(TSUBU_OK, why, why_size);
}

void tsubu_viewer_free(tsubu_viewer *viewer) {
    if (viewer != NULL) {
        session_close(&viewer->session);
        free(viewer);
    }
}

tsubu_move tsubu_viewer_step(tsubu_viewer *viewer) {
    if (viewer == NULL) {
        return TSUBU_ERROR_NULL;
    }
    return move_iterator_next(&viewer->moves) ? (tsubu_move)viewer->moves.run.play.last_move
                                              : TSUBU_ERROR_GAME_OVER;
}

int64_t tsubu_viewer_time(const tsubu_viewer *viewer) {
    if (viewer == NULL) {
        return TSUBU_ERROR_NULL;
    }
    return max_millis(viewer->moves.run.play.moved_at, 0);
}

int32_t tsubu_viewer_sketch(tsubu_game **sketch, const tsubu_viewer *viewer) {
    if (!handle_can_answer(sketch, NULL, 0) || viewer == NULL) {
        return TSUBU_ERROR_NULL;
    }
    const Play *play = &viewer->moves.run.play;
    return handle_new_sketch(sketch, play->game, &play->position);
}
