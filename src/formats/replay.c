#include "formats/replay.h"

#include "formats/replay_header.h"
#include "formats/replay_reader.h"
#include "formats/replay_tokens.h"

#include <inttypes.h>

const Format REPLAY_FORMAT = {.name = "replay", .version = 1, .most_mebibytes = 16};

bool replay_is_possible(const Session *session) {
    PracticeOptions practice = session->setup.practice;
    return !practice.no_gravity && !practice.no_dealing && !practice.no_time_limit &&
           !practice.stepwise;
}

void replay_write(const Session *session, Millis clock, Text *out) {
    ASSERT(replay_is_possible(session));
    Writer writer = replay_header_write(session, &REPLAY_FORMAT, out);
    Run run;
    tokens_write_journal(session, &writer, &run);
    if (session->journal.count > 0) {
        token_end_line(&writer, &run.play);
    }
    run_advance(&run, clock);
    const Position *end = &run.play.position;
    text_printf(out, "end clock=%" PRId64 " moves=%d score=%" PRId64 " over=%s ", clock, end->moves,
                end->score, end->over ? "yes" : "no");
    token_end_line(&writer, &run.play);
}

bool replay_read(const char *bytes, size_t count, Session *session, Refusal *refusal) {
    *session = (Session){0};
    Document document;
    bool ok = document_open(&document, &REPLAY_FORMAT, bytes, count, refusal) &&
              replay_reader_run(&document, READ_REPLAY, session, refusal);
    if (!ok) {
        document_blame_wrapping(&document, refusal);
    }
    document_close(&document);
    return ok;
}
