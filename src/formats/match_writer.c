// Writes a match in stretches: each side's inputs, and then a line that checks both boards.
#include "formats/match_file.h"
#include "formats/match_header.h"
#include "formats/replay.h"
#include "formats/replay_tokens.h"
#include "sim/match_playback.h"

#include <inttypes.h>

enum {
    STRETCH_MS = 10000,
    FULL_LINE = 84, // with one more word and the check, about 100 columns
};

const Format MATCH_FORMAT = {.name = "match", .version = 1, .most_mebibytes = 16};

static const char *winner_name(Side winner) {
    return winner != SIDE_NONE ? SIDE_NAMES[winner] : "none";
}

static void write_inputs(MatchDraft *draft, const MatchLog *log, Side side, Millis until) {
    const Journal *journal = &log->rounds[draft->round].journals[side];
    Setup setup = match_setup_side(&log->setup, draft->round, side);
    Writer *writer = &draft->writer;
    Millis since = draft->clock;
    size_t *next = &draft->inputs[side];
    while (*next < journal->count && journal->inputs[*next].time <= until) {
        text_printf(writer->out, "%s ", SIDE_NAMES[side]);
        while (*next < journal->count && journal->inputs[*next].time <= until &&
               writer->out->length - writer->checked < FULL_LINE) {
            token_write_input(&setup, journal->inputs[*next], since, writer->out);
            since = journal->inputs[(*next)++].time;
        }
        writer_end_line(writer, writer_checksum(writer));
    }
}

static void write_stretch(MatchDraft *draft, const MatchLog *log, const Match *match) {
    Writer *writer = &draft->writer;
    write_inputs(draft, log, SIDE_LEFT, match_clock(match));
    write_inputs(draft, log, SIDE_RIGHT, match_clock(match));
    draft->clock = match_clock(match);
    draft->has_result = match_is_over(match);
    text_printf(writer->out, "clock %" PRId64 " ", draft->clock);
    if (match->forfeited != SIDE_NONE) {
        text_printf(writer->out, "forfeit=%s ", SIDE_NAMES[match->forfeited]);
    }
    if (draft->has_result) {
        text_printf(writer->out, "winner=%s ", winner_name(match_winner(match)));
    }
    Checksum checksum = writer_checksum(writer);
    writer->out->failed |= !match_checksum(&checksum, match);
    writer_end_line(writer, checksum);
}

static bool is_behind(const MatchDraft *draft, const Round *round) {
    return draft->clock < round->clock || draft->has_result != round->is_over ||
           draft->inputs[SIDE_LEFT] < round->journals[SIDE_LEFT].count ||
           draft->inputs[SIDE_RIGHT] < round->journals[SIDE_RIGHT].count;
}

static void write_round(MatchDraft *draft, const MatchLog *log) {
    const Round *round = &log->rounds[draft->round];
    if (!is_behind(draft, round)) {
        return;
    }
    if (round == match_log_round(log) && round->clock - draft->clock <= STRETCH_MS) {
        write_stretch(draft, log, &log->match);
        return;
    }
    MatchPlayback playback;
    match_playback_begin(&playback, log, draft->round);
    while (is_behind(draft, round)) {
        match_playback_advance(&playback, draft->clock + STRETCH_MS);
        write_stretch(draft, log, &playback.match);
    }
}

bool match_draft_update(MatchDraft *draft, const MatchLog *log) {
    size_t length = draft->text.length;
    if (length == 0) {
        draft->writer = match_header_write(&log->setup, &draft->text);
    }
    draft->writer.out = &draft->text;
    write_round(draft, log);
    while (draft->round + 1 < log->round_count) {
        *draft = (MatchDraft){draft->text, draft->writer, .round = draft->round + 1};
        text_printf(&draft->text, "round %d ", draft->round + 1);
        writer_end_line(&draft->writer, writer_checksum(&draft->writer));
        write_round(draft, log);
    }
    return draft->text.length > length;
}

void match_draft_free(MatchDraft *draft) {
    text_free(&draft->text);
    *draft = (MatchDraft){0};
}

void match_file_write(const MatchLog *log, Text *out) {
    MatchDraft draft = {0};
    match_draft_update(&draft, log);
    text_printf(&draft.text, "end winner=%s ", winner_name(match_log_winner(log)));
    writer_end_line(&draft.writer, writer_checksum(&draft.writer));
    text_add(out, text_string(&draft.text));
    out->failed |= draft.text.failed;
    match_draft_free(&draft);
}

void match_file_write_side(const MatchLog *log, int round, Side side, Text *out) {
    Session session;
    if (match_log_expand(log, round, side, &session)) {
        replay_write(&session, run_clock(&session.run), out);
    } else {
        out->failed = true;
    }
    session_close(&session);
}
