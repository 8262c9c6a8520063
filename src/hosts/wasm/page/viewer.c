// Turns a table into a replay viewer. On any other table the controls do nothing.
#include "base/json.h"
#include "formats/replay.h"
#include "hosts/wasm/page/table.h"
#include "sim/result.h"

static void write_timeline(const Viewer *viewer, Text *out) {
    json_number(out, "duration", viewer->duration);
    json_open_array(out, "marks");
    for (const Mark *mark = viewer->marks; mark < viewer->marks + MAX_MARKS; mark++) {
        if (mark->highlight != NULL) {
            json_open_object(out, NULL);
            json_string(out, "kind", mark->highlight->name);
            json_number(out, "amount", mark->amount);
            json_number(out, "move", mark->move);
            json_number(out, "time", mark->time);
            json_close_object(out);
        }
    }
    json_close_array(out);
}

// Swaps the sessions, or leaves both where they were if memory runs out.
static bool watch(Table *table, Session *session) {
    Session before = table->session;
    table->session = *session;
    Viewer *viewer = viewer_new(&table->session);
    if (viewer == NULL) {
        table->session = before;
        return false;
    }
    arena_close(&table->arena);
    free(table->viewer);
    table->viewer = viewer;
    *session = before;
    return true;
}

const char *EXPORT(table_open_replay)(Table *table, const char *bytes, size_t count) {
    Session session;
    Refusal refusal;
    bool ok = replay_read(bytes, count, &session, &refusal);
    Result result = ok ? result_of(&session) : (Result){0};
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    if (ok && (watch(table, &session) || refuse_no_memory(&refusal))) {
        result_write_json(&result, reply);
        write_timeline(table->viewer, reply);
    } else {
        refusal_write_json(&refusal, reply);
    }
    json_close_object(reply);
    session_close(&session);
    return text_string(reply);
}

void EXPORT(table_viewer_play)(Table *table, double now) {
    if (table->session.watched) {
        viewer_play(table->viewer, (Millis)now);
    }
}

void EXPORT(table_viewer_pause)(Table *table) {
    if (table->session.watched) {
        viewer_pause(table->viewer);
    }
}

void EXPORT(table_viewer_set_speed)(Table *table, double speed) {
    if (table->session.watched) {
        viewer_set_speed(table->viewer, (int)(speed * NORMAL_SPEED));
    }
}

void EXPORT(table_viewer_seek)(Table *table, double time) {
    if (table->session.watched) {
        viewer_seek(table->viewer, (Millis)time);
    }
}

void EXPORT(table_viewer_seek_move)(Table *table, int moves) {
    if (table->session.watched) {
        viewer_seek_move(table->viewer, moves);
    }
}

double EXPORT(table_viewer_time)(const Table *table) {
    return (double)table->session.run.play.clock;
}

int EXPORT(table_viewer_move)(const Table *table) {
    return table->session.run.play.position.moves;
}

bool EXPORT(table_viewer_playing)(const Table *table) {
    return table->session.watched && !table->session.paused;
}
