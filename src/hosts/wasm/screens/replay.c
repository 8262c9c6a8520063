// The replay viewer.
#include "app/replay/viewer_controller.h"
#include "app/versus/match_json.h"
#include "app/versus/table_json.h"
#include "base/json.h"
#include "formats/recording.h"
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

// It also has the board's "score", "moves" and "over", and its "duration" and "marks".
static Text reply_viewer(ViewerController *replay) {
    Text reply = reply_opened(&replay->base);
    json_put_number(&reply, "score", replay->result.score);
    json_put_number(&reply, "moves", replay->result.moves);
    json_put_bool(&reply, "over", replay->result.over);
    json_put_number(&reply, "duration", replay->viewer->duration);
    write_marks(replay->viewer, &reply);
    return reply;
}

static char *open_game(Page *page, Session *session, Millis now) {
    ViewerController *replay = malloc(sizeof *replay);
    if (replay == NULL || !viewer_controller_open(replay, &page->app, session, now)) {
        free(replay);
        return NULL;
    }
    Text reply = reply_viewer(replay);
    return reply_end(&reply);
}

// The "match", and the "round" of it that is nearest to the one asked for, from 1.
static int write_round(const MatchLog *log, int round, Text *out) {
    round = clamp_int(round, 1, log->round_count);
    json_put_number(out, "round", round);
    json_open_object(out, "match");
    match_write_summary(log, out);
    json_close_object(out);
    return round;
}

static char *open_round(Page *page, const MatchLog *log, int round, Side side, Millis now) {
    ViewerController *replay = malloc(sizeof *replay);
    ViewerController *rival = malloc(sizeof *rival);
    int index = clamp_int(round, 1, log->round_count) - 1;
    if (replay == NULL || rival == NULL ||
        !viewer_controller_open_round(replay, rival, &page->app, log, index, side, now)) {
        free(replay);
        free(rival);
        return NULL;
    }
    Text reply = reply_viewer(replay);
    json_put_unsigned(&reply, "rival", (uintptr_t)&rival->base);
    write_round(log, round, &reply);
    return reply_end(&reply);
}

// Of a match it shows one round, as one side had it, and the reply has the "rival" board too.
char *EXPORT(replay_open)(Page *page, const uint8_t *text, size_t count, double now, int round,
                          bool is_right) {
    Recording recording;
    Refusal refusal;
    char *reply = NULL;
    if (recording_read((const char *)text, count, &recording, &refusal)) {
        reply = recording.is_match ? open_round(page, &recording.match, round,
                                                is_right ? SIDE_RIGHT : SIDE_LEFT, (Millis)now)
                                   : open_game(page, &recording.session, (Millis)now);
        refuse_no_memory(&refusal);
    }
    recording_close(&recording);
    return reply != NULL ? reply : reply_error(&refusal.error);
}

// Of a match file, one side of one round as a "replay". Of any other file, an empty object.
char *EXPORT(replay_of_side)(const uint8_t *text, size_t count, int round, bool is_right) {
    Text reply = reply_begin();
    if (!match_file_is_recognised((const char *)text, count)) {
        return reply_end(&reply);
    }
    MatchLog log;
    Refusal refusal;
    bool ok = match_file_read((const char *)text, count, &log, &refusal);
    if (ok) {
        Text replay = {0};
        int index = write_round(&log, round, &reply) - 1;
        match_file_write_side(&log, index, is_right ? SIDE_RIGHT : SIDE_LEFT, &replay);
        json_put_string(&reply, "replay", text_string(&replay));
        reply.failed |= replay.failed;
        text_free(&replay);
    } else {
        text_free(&reply);
    }
    match_log_close(&log);
    return ok ? reply_end(&reply) : reply_error(&refusal.error);
}

// Of a match file, its "players". Of any other file, an empty object.
char *EXPORT(replay_players)(const char *text) {
    Text reply = reply_begin();
    MatchSetup setup;
    Refusal refusal;
    if (match_file_read_setup(text, span_of(text).length, &setup, &refusal)) {
        players_write_json(&setup, &reply);
    }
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
