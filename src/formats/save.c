#include "formats/save.h"

#include "formats/replay.h"
#include "formats/replay_header.h"
#include "formats/replay_reader.h"
#include "formats/replay_tokens.h"

#include <inttypes.h>

const Format SAVE_FORMAT = {.name = "save", .version = 1, .most_mebibytes = 16};

static Saved saved_in_full(const Session *session, Checksum checksum) {
    return (Saved){
        .begun = true,
        .assisted = session->assisted,
        .parked = session->parked,
        .began_at = session->began_at,
        .checksum = checksum,
        .clock = run_clock(&session->run),
        .inputs = session->journal.count,
        .standing = session->journal.count,
    };
}

static bool has_changes(const Session *session) {
    const Saved *saved = &session->saved;
    return !saved->begun || saved->standing != saved->inputs ||
           saved->inputs != session->journal.count || saved->assisted != session->assisted ||
           saved->parked != session->parked || saved->began_at != session->began_at ||
           saved->clock != run_clock(&session->run);
}

static void write_notes(const Session *session, Text *out) {
    const Saved *saved = &session->saved;
    if (session->began_at != saved->began_at) {
        text_printf(out, "began=%" PRId64 " ", session->began_at);
    }
    if (session->earned != 0 && !(saved->begun && saved->assisted)) {
        text_printf(out, "record=%" PRId64 " ", session->earned);
    }
    if (session->parked != saved->parked) {
        text_printf(out, "parked=%d ", session->parked);
    }
}

// A first chunk may be long, so it is broken into lines as a replay is.
static void write_changes(const Session *session, Writer *writer) {
    const Saved *saved = &session->saved;
    const Journal *journal = &session->journal;
    Text *out = writer->out;
    if (saved->standing < saved->inputs) {
        text_printf(out, "undo=%zu ", saved->inputs - saved->standing);
    } else if (session->assisted && !saved->assisted) {
        text_add(out, "assisted ");
    }
    write_notes(session, out);
    if (saved->begun) {
        Millis since = saved->clock;
        for (size_t i = saved->standing; i < journal->count; i++) {
            token_write_input(&session->setup, journal->inputs[i], since, out);
            since = journal->inputs[i].time;
        }
    } else {
        Run run;
        tokens_write_journal(session, writer, &run);
    }
    text_printf(out, "clock=%" PRId64 " ", run_clock(&session->run));
}

Chunk save_write_chunk(Session *session, Text *out) {
    if (!session->started || session->watched || !replay_is_possible(session) ||
        !has_changes(session)) {
        return CHUNK_NONE;
    }
    Chunk chunk = session->saved.begun ? CHUNK_NEXT : CHUNK_FIRST;
    Writer writer = {out, out->length, session->saved.checksum};
    if (chunk == CHUNK_FIRST) {
        writer = replay_header_write(session, &SAVE_FORMAT, out);
        session->saved = (Saved){.assisted = session->assisted};
    }
    write_changes(session, &writer);
    token_end_line(&writer, &session->run.play);
    if (out->failed) {
        return CHUNK_NONE;
    }
    session->saved = saved_in_full(session, writer.checksum);
    return chunk;
}

void save_start_over(Session *session) {
    session->saved = (Saved){0};
}

// A chunk is whole once its line has ended.
static bool drop_unfinished_line(Document *document) {
    const Text *text = &document->folded;
    Span *rest = &document->rest;
    while (rest->length > 0 && rest->start[rest->length - 1] != '\n') {
        rest->length--;
    }
    return text->data[text->length - 1] != '\n';
}

static void resume_at(Session *session, Millis now) {
    session->origin = now - session->run.play.clock;
    if (session->setup.game->motion == NULL) {
        play_skip_effects(&session->run.play);
        return;
    }
    session_pause_as_recorded(session, &session->journal, now);
    effects_drop_cues(&session->run.play.effects);
}

static bool read_save(Document *document, Session *session, bool *was_cut, Refusal *refusal) {
    *was_cut = drop_unfinished_line(document);
    if (!replay_reader_run(document, READ_SAVE, session, refusal)) {
        return false;
    }
    if (session->setup.by_bot) {
        return refuse(at_fault(refusal, FAULT_DAMAGED), 1, "a bot's game cannot be resumed");
    }
    if (!*was_cut) {
        session->saved = saved_in_full(session, document->checksum);
    }
    return true;
}

bool save_resume(const char *bytes, size_t count, Millis now, Session *session, bool *was_cut,
                 Refusal *refusal) {
    *session = (Session){0};
    Document document;
    bool ok = document_open(&document, &SAVE_FORMAT, bytes, count, refusal) &&
              read_save(&document, session, was_cut, refusal);
    document_close(&document);
    if (ok) {
        resume_at(session, now);
    }
    return ok;
}
