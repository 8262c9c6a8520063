// Reads a match a stretch at a time, and plays each as soon as its clock line comes.
#include "formats/document_unwrap.h"
#include "formats/match_file.h"
#include "formats/match_header.h"
#include "formats/replay_tokens.h"

typedef struct {
    MatchLog *log;
    Journal waiting[SIDE_COUNT]; // the inputs of the stretch that is being read
    bool has_ended;
} Reader;

bool match_file_is_recognised(const char *bytes, size_t count) {
    return document_kind_of(bytes, count) == DOCUMENT_MATCH;
}

static bool refuse_check(Refusal *refusal, int line) {
    return refuse(at_fault(refusal, FAULT_DAMAGED), line,
                  "this line fails its check: it has been damaged or altered");
}

static bool refuse_result(Refusal *refusal, int line) {
    return refuse(at_fault(refusal, FAULT_DAMAGED), line,
                  "this line does not agree with the match as it is played");
}

// SIDE_NONE for any other word.
static Side side_named(Span name) {
    Side side = 0;
    while (side < SIDE_COUNT && !span_equals(name, SIDE_NAMES[side])) {
        side++;
    }
    return side;
}

static bool read_inputs(Reader *reader, Side side, DocumentLine line, Refusal *refusal) {
    const MatchLog *log = reader->log;
    Journal *journal = &reader->waiting[side];
    Setup setup = match_setup_side(&log->setup, log->round_count - 1, side);
    for (Span word = take_word(&line.text); word.length > 0; word = take_word(&line.text)) {
        Millis since = journal->count > 0 ? journal->inputs[journal->count - 1].time
                                          : match_clock(&log->match);
        Input input;
        if (!token_read_input(&setup, word, since, &input) || input.kind == INPUT_MOVE ||
            input.kind == INPUT_GARBAGE) {
            return refuse_word(refusal, line.number, word);
        }
        if (!journal_add(journal, input)) {
            return refuse_no_memory(refusal);
        }
    }
    return true;
}

// False if an input comes after the round's end, or after `clock`.
static bool play_waiting(Reader *reader, Millis clock) {
    size_t played[SIDE_COUNT] = {0};
    for (;;) {
        Side side = SIDE_NONE;
        Input input = {.time = NEVER};
        for (Side each = 0; each < SIDE_COUNT; each++) {
            const Journal *journal = &reader->waiting[each];
            if (played[each] < journal->count && journal->inputs[played[each]].time < input.time) {
                side = each;
                input = journal->inputs[played[each]];
            }
        }
        match_log_advance(reader->log, min_millis(input.time, clock));
        if (side == SIDE_NONE) {
            reader->waiting[SIDE_LEFT].count = reader->waiting[SIDE_RIGHT].count = 0;
            return true;
        }
        played[side]++;
        if (match_clock(&reader->log->match) != input.time ||
            !match_log_perform(reader->log, side, input.kind, input.subject, input.value)) {
            return false;
        }
    }
}

static bool names_winner(Span word, Side winner) {
    return span_take_prefix(&word, "winner=") && claim_holds(side_named(word), winner);
}

static bool read_clock(Reader *reader, DocumentLine line, Refusal *refusal) {
    const Match *match = &reader->log->match;
    Span word = take_word(&line.text);
    uint64_t clock = 0;
    if (!token_read_number(word, "", LONGEST_GAME_MS, &clock)) {
        return refuse_word(refusal, line.number, word);
    }
    bool agrees =
        play_waiting(reader, (Millis)clock) && claim_holds(clock, (uint64_t)match_clock(match));
    word = take_word(&line.text);
    if (span_take_prefix(&word, "forfeit=") && side_named(word) != SIDE_NONE) {
        match_log_forfeit(reader->log, side_named(word));
        word = take_word(&line.text);
    }
    if (!match_checksum(&line.checksum, match)) {
        return refuse_no_memory(refusal);
    }
    if (!line_matches(&line, line.checksum)) {
        return refuse_check(refusal, line.number);
    }
    agrees &= match_is_over(match) ? names_winner(word, match_winner(match)) : word.length == 0;
    return agrees || refuse_result(refusal, line.number);
}

static bool read_round(Reader *reader, DocumentLine line, Refusal *refusal) {
    MatchLog *log = reader->log;
    uint64_t number = 0;
    if (!span_to_number(span_trim(line.text), &number) ||
        number != (uint64_t)log->round_count + 1 || !match_log_round(log)->is_over ||
        match_log_is_over(log)) {
        return refuse_result(refusal, line.number);
    }
    match_log_next_round(log);
    return true;
}

static bool read_line(Reader *reader, DocumentLine line, Refusal *refusal) {
    Span word = take_word(&line.text);
    if (span_equals(word, "clock")) {
        return read_clock(reader, line, refusal);
    }
    if (!line_matches(&line, line.checksum)) {
        return refuse_check(refusal, line.number);
    }
    if (side_named(word) != SIDE_NONE) {
        return read_inputs(reader, side_named(word), line, refusal);
    }
    if (reader->waiting[SIDE_LEFT].count + reader->waiting[SIDE_RIGHT].count > 0) {
        return refuse_result(refusal, line.number);
    }
    if (span_equals(word, "round")) {
        return read_round(reader, line, refusal);
    }
    if (!span_equals(word, "end")) {
        return refuse_newer(refusal, line.number);
    }
    reader->has_ended = true;
    return names_winner(span_trim(line.text), match_log_winner(reader->log)) ||
           refuse_result(refusal, line.number);
}

static bool read_lines(Reader *reader, Document *document, bool is_draft, Refusal *refusal) {
    DocumentLine line = document_take_line(document);
    for (; line.text.length > 0 && !reader->has_ended; line = document_take_line(document)) {
        if (!line.has_checksum && document->rest.length == 0) {
            break;
        }
        if (!read_line(reader, line, refusal)) {
            return false;
        }
    }
    if (!reader->has_ended) {
        return is_draft || refuse_cut(refusal, line.number);
    }
    // Words after the ending are the sender's, unless they could be more of a match.
    for (; line.text.length > 0; line = document_take_line(document)) {
        if (line.has_checksum) {
            return refuse_word(refusal, line.number, line.text);
        }
    }
    return true;
}

static bool read_match(Span text, bool is_draft, MatchLog *log, Refusal *refusal) {
    *log = (MatchLog){0};
    Document document;
    Reader reader = {.log = log};
    bool ok = document_open(&document, &MATCH_FORMAT, text.start, text.length, refusal) &&
              match_header_read(&document, &log->setup, refusal);
    if (ok) {
        MatchSetup setup = log->setup;
        match_log_open(log, &setup);
        ok = read_lines(&reader, &document, is_draft, refusal);
        effects_drop_cues(&log->match.runs[SIDE_LEFT].play.effects);
        effects_drop_cues(&log->match.runs[SIDE_RIGHT].play.effects);
    }
    if (!ok) {
        document_blame_wrapping(&document, refusal);
    }
    journal_free(&reader.waiting[SIDE_LEFT]);
    journal_free(&reader.waiting[SIDE_RIGHT]);
    document_close(&document);
    return ok;
}

bool match_file_read(const char *bytes, size_t count, MatchLog *log, Refusal *refusal) {
    return read_match((Span){bytes, count}, false, log, refusal);
}

bool match_file_read_setup(const char *bytes, size_t count, MatchSetup *setup, Refusal *refusal) {
    Document document;
    *setup = (MatchSetup){0};
    bool ok = document_open(&document, &MATCH_FORMAT, bytes, count, refusal) &&
              match_header_read(&document, setup, refusal);
    document_close(&document);
    return ok;
}

bool match_draft_read(const char *bytes, size_t count, MatchLog *log, Refusal *refusal) {
    while (count > 0 && bytes[count - 1] != '\n') {
        count--;
    }
    return read_match((Span){bytes, count}, true, log, refusal);
}
