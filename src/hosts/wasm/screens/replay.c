// The replay viewer.
#include "formats/replay.h"
#include "app/replay/viewer_controller.h"
#include "base/json.h"
#include "hosts/wasm/page/page.h"

static void write_marks(const Viewer *viewer, Text *out) {
    json_open_array(out, "marks");
    for (const Mark *mark = viewer->marks; mark < viewer->marks + MAX_MARKS; mark++) {
        if (mark->highlight != NULL) {
            json_open_object(out, NULL);
            json_put_string(out, "kind", mark->highlight->name);
            json_put_number(out, "amount", mark->amount);
            json_put_number(out, "move", mark->move);
            json_put_number(out, "time", mark->time);
            json_close_object(out);
        }
    }
    json_close_array(out);
}

// The reply also has the game's "score", "moves" and "over", and its "duration" and "marks".
char *EXPORT(replay_open)(Page *page, const uint8_t *text, size_t count, double now) {
    Session session;
    Refusal refusal;
    if (!replay_read((const char *)text, count, &session, &refusal)) {
        session_close(&session);
        return reply_error(&refusal.error);
    }
    ViewerController *replay = malloc(sizeof *replay);
    if (replay == NULL || !viewer_controller_open(replay, &page->app, &session, (Millis)now)) {
        session_close(&session);
        free(replay);
        refuse_no_memory(&refusal);
        return reply_error(&refusal.error);
    }
    Text reply = reply_opened(&replay->base);
    json_put_number(&reply, "score", replay->result.score);
    json_put_number(&reply, "moves", replay->result.moves);
    json_put_bool(&reply, "over", replay->result.over);
    json_put_number(&reply, "duration", replay->viewer->duration);
    write_marks(replay->viewer, &reply);
    return reply_end(&reply);
}

char *EXPORT(replay_state)(const ViewerController *replay) {
    const Play *play = controller_play(&replay->base);
    Text reply = reply_begin();
    json_put_number(&reply, "time", play->clock);
    json_put_number(&reply, "move", play->position.moves);
    json_put_bool(&reply, "playing", !replay->session.paused);
    json_put_number(&reply, "speed", replay->viewer->speed);
    return reply_end(&reply);
}

void EXPORT(replay_toggle)(ViewerController *replay, double now) {
    viewer_controller_toggle(replay, (Millis)now);
}

void EXPORT(replay_seek)(ViewerController *replay, double time) {
    viewer_controller_seek(replay, (Millis)time);
}

// To where so many moves have been made and shown.
void EXPORT(replay_seek_move)(ViewerController *replay, int moves) {
    viewer_controller_seek_move(replay, moves);
}

void EXPORT(replay_step)(ViewerController *replay, int moves) {
    viewer_controller_step(replay, moves);
}

// In per cent.
void EXPORT(replay_set_speed)(ViewerController *replay, int speed) {
    viewer_set_speed(replay->viewer, speed);
}

void EXPORT(replay_change_speed)(ViewerController *replay, int direction) {
    viewer_controller_change_speed(replay, direction);
}
