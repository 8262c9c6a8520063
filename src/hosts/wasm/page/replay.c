// Replays and saves for the page. web/core/wasm.ts gives the shape of each reply.
#include "formats/replay.h"
#include "base/json.h"
#include "formats/save.h"
#include "hosts/wasm/page/table.h"
#include "sim/result.h"

const char *EXPORT(table_replay)(Table *table) {
    const Session *session = &table->session;
    Text *reply = begin_reply(table);
    if (replay_is_possible(session)) {
        Millis clock = session->watched ? table->viewer->recorded_clock : run_clock(&session->run);
        replay_write(session, clock, reply);
    }
    return text_string(reply);
}

static void write_result(const Session *session, Text *out) {
    Result result = result_of(session);
    result_write_json(&result, out);
}

const char *EXPORT(table_result)(Table *table) {
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    write_result(&table->session, reply);
    json_close_object(reply);
    return text_string(reply);
}

const char *EXPORT(table_save_chunk)(Table *table, bool start_over) {
    if (start_over) {
        save_start_over(&table->session);
    }
    Text text = {0};
    Chunk chunk = save_write_chunk(&table->session, &text);
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    json_string(reply, "text", chunk == CHUNK_NONE ? "" : text_string(&text));
    json_bool(reply, "first", chunk == CHUNK_FIRST);
    json_close_object(reply);
    text_free(&text);
    return text_string(reply);
}

const char *EXPORT(table_resume_save)(Table *table, const char *bytes, size_t count, double now) {
    Session session;
    Refusal refusal;
    bool was_cut = false;
    Text *reply = begin_reply(table);
    json_open_object(reply, NULL);
    if (save_resume(bytes, count, (Millis)now, &session, &was_cut, &refusal)) {
        write_result(&session, reply);
        json_bool(reply, "cut", was_cut);
        arena_close(&table->arena);
        session_close(&table->session);
        table->session = session;
    } else {
        refusal_write_json(&refusal, reply);
        session_close(&session);
    }
    json_close_object(reply);
    return text_string(reply);
}

char *EXPORT(replay_summary)(const char *bytes, size_t count) {
    Session session;
    Refusal refusal;
    Text reply = {0};
    json_open_object(&reply, NULL);
    if (replay_read(bytes, count, &session, &refusal)) {
        write_result(&session, &reply);
    } else {
        refusal_write_json(&refusal, &reply);
    }
    json_close_object(&reply);
    session_close(&session);
    return reply.data;
}
