// The library's handle of a replay or a match file that is being read.
#include "formats/recording.h"
#include "hosts/library/handle.h"
#include "hosts/library/results.h"
#include "sim/match_playback.h"
#include "sim/move_iterator.h"

#include <string.h>

struct tsubu_viewer {
    Recording recording; // of a match, its session is the side that is being read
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
    if (!recording_read(replay, strlen(replay), &handle->recording, &refusal)) {
        tsubu_viewer_free(handle);
        return give_refusal(TSUBU_ERROR_TEXT, &refusal.error, why, why_size);
    }
    int32_t result = tsubu_viewer_rewind(handle, 0, TSUBU_LEFT);
    if (result == TSUBU_OK) {
        *viewer = handle;
    } else {
        tsubu_viewer_free(handle);
    }
    return give_cause(result, why, why_size);
}

int32_t tsubu_viewer_rewind(tsubu_viewer *viewer, int32_t round, int32_t side) {
    if (viewer == NULL) {
        return TSUBU_ERROR_NULL;
    }
    Recording *recording = &viewer->recording;
    if (!is_index(round, recording->is_match ? recording->match.round_count : 1) ||
        !is_index(side, recording->is_match ? SIDE_COUNT : 1)) {
        return TSUBU_ERROR_RANGE;
    }
    if (recording->is_match) {
        Session session;
        if (!match_log_expand(&recording->match, round, (Side)side, &session)) {
            session_close(&session);
            return TSUBU_ERROR_MEMORY;
        }
        session_close(&recording->session);
        recording->session = session;
    }
    move_iterator_begin(&viewer->moves, &recording->session);
    return TSUBU_OK;
}

void tsubu_viewer_free(tsubu_viewer *viewer) {
    if (viewer != NULL) {
        recording_close(&viewer->recording);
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
