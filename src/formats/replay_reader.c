#include "formats/replay_reader.h"

#include "formats/replay_header.h"
#include "formats/replay_tokens.h"

// The end of a line: the inputs and clock so far, and the checksum to verify there.
typedef struct {
    size_t inputs;
    Millis clock;
    DocumentLine line;
} Checkpoint;

typedef struct {
    uint64_t moves;
    uint64_t score;
    bool over;
} Ending;

typedef struct {
    Document *document;
    ReadMode reading;
    Session *session;
    Millis clock; // of the last word
    Checkpoint *checkpoints;
    size_t checkpoint_count;
    size_t checkpoint_capacity;
    bool ended;
    Ending ending;
} Reader;

static bool add_checkpoint(Reader *reader, DocumentLine line, Refusal *refusal) {
    if (reader->checkpoint_count == reader->checkpoint_capacity) {
        size_t capacity = 2 * reader->checkpoint_capacity + 1;
        Checkpoint *grown = realloc(reader->checkpoints, capacity * sizeof *grown);
        if (grown == NULL) {
            return refuse_no_memory(refusal);
        }
        reader->checkpoints = grown;
        reader->checkpoint_capacity = capacity;
    }
    size_t inputs = reader->session->journal.count;
    reader->checkpoints[reader->checkpoint_count++] = (Checkpoint){inputs, reader->clock, line};
    return true;
}

static bool read_clock(Reader *reader, Span word) {
    uint64_t most = reader->session->setup.by_bot ? 0 : LONGEST_GAME_MS;
    uint64_t clock = 0;
    if (!token_read_number(word, "clock=", most, &clock) || (Millis)clock < reader->clock) {
        return false;
    }
    reader->clock = (Millis)clock;
    return true;
}

// Undone lines are never played, but the next checksum still covers their words.
static bool read_undo(Reader *reader, Span word) {
    Session *session = reader->session;
    uint64_t count = 0;
    if (playback_is_timed(&session->setup) ||
        !token_read_number(word, "undo=", session->journal.count, &count)) {
        return false;
    }
    session->assisted = true;
    session->journal.count -= (size_t)count;
    while (reader->checkpoint_count > 0 &&
           reader->checkpoints[reader->checkpoint_count - 1].inputs > session->journal.count) {
        reader->checkpoint_count--;
    }
    return true;
}

static bool read_note(Session *session, Span word) {
    uint64_t number = 0;
    if (token_read_number(word, "began=", LARGEST_STORED_NUMBER, &number)) {
        session->began_at = (Millis)number;
    } else if (session->assisted &&
               token_read_number(word, "record=", LARGEST_STORED_NUMBER, &number)) {
        session->earned = (int64_t)number;
    } else if (token_read_number(word, "parked=", 1, &number)) {
        session->parked = number == 1;
    } else {
        return false;
    }
    return true;
}

static bool read_save_word(Reader *reader, Span word) {
    if (span_equals(word, "assisted")) {
        reader->session->assisted = true;
        return true;
    }
    return read_clock(reader, word) || read_undo(reader, word) || read_note(reader->session, word);
}

static bool read_inputs(Reader *reader, DocumentLine line, Refusal *refusal) {
    Session *session = reader->session;
    for (Span word = take_word(&line.text); word.length > 0; word = take_word(&line.text)) {
        Input input;
        if (!token_read_input(&session->setup, word, reader->clock, &input)) {
            if (reader->reading == READ_SAVE && read_save_word(reader, word)) {
                continue;
            }
            return refuse_word(refusal, line.number, word);
        }
        if (!journal_add(&session->journal, input)) {
            return refuse_no_memory(refusal);
        }
        reader->clock = input.time;
    }
    return true;
}

static bool read_ending(Reader *reader, Span words, int line, Refusal *refusal) {
    Ending *ending = &reader->ending;
    Span word = take_word(&words);
    if (!read_clock(reader, word)) {
        return refuse_word(refusal, line, word);
    }
    word = take_word(&words);
    if (!token_read_number(word, "moves=", INT32_MAX, &ending->moves)) {
        return refuse_word(refusal, line, word);
    }
    word = take_word(&words);
    if (!token_read_number(word, "score=", INT64_MAX, &ending->score)) {
        return refuse_word(refusal, line, word);
    }
    word = span_trim(words);
    ending->over = span_equals(word, "over=yes");
    return ending->over || span_equals(word, "over=no") || refuse_word(refusal, line, word);
}

// Words after the ending are the sender's, unless they could be more of a game.
static bool is_remark(const Reader *reader, DocumentLine line) {
    Input input;
    Span word = take_word(&line.text);
    return !line.has_checksum && !span_equals(word, "tsubu") &&
           !token_read_input(&reader->session->setup, word, 0, &input);
}

static bool read_line(Reader *reader, DocumentLine line, Refusal *refusal) {
    if (reader->ended) {
        return is_remark(reader, line) || refuse_word(refusal, line.number, line.text);
    }
    if (!line.has_checksum) {
        return reader->document->rest.length == 0 && reader->reading == READ_REPLAY
                   ? refuse_cut(refusal, line.number)
                   : refuse(at_fault(refusal, FAULT_DAMAGED), line.number,
                            "this line does not end in its check");
    }
    Span words = line.text;
    bool ends = reader->reading == READ_REPLAY && span_equals(take_word(&words), "end");
    bool understood = ends ? read_ending(reader, words, line.number, refusal)
                           : read_inputs(reader, line, refusal);
    if (!understood || !add_checkpoint(reader, line, refusal)) {
        return false;
    }
    reader->ended = ends;
    return true;
}

static bool read_lines(Reader *reader, Refusal *refusal) {
    DocumentLine line = document_take_line(reader->document);
    for (; line.text.length > 0; line = document_take_line(reader->document)) {
        if (!read_line(reader, line, refusal)) {
            return false;
        }
    }
    bool whole = reader->reading == READ_SAVE ? reader->checkpoint_count > 0 : reader->ended;
    return whole || refuse_cut(refusal, line.number);
}

static bool play_input(Session *session, Input input, int line, Refusal *refusal) {
    const Setup *setup = &session->setup;
    const Play *play = &session->run.play;
    run_advance(&session->run, input.time);
    if (play->finished) {
        return refuse(at_fault(refusal, FAULT_DAMAGED), line,
                      "the inputs go on after the game has ended, at move %d",
                      play->position.moves);
    }
    bool is_coach_move = input.kind == INPUT_MOVE && playback_is_timed(setup);
    session->assisted |= is_coach_move;
    if ((is_coach_move && !play->has_piece) ||
        (input.kind == INPUT_MOVE && !game_allows(setup->game, &play->position, input.subject))) {
        return refuse(at_fault(refusal, FAULT_DAMAGED), line, "move %d, %s, is illegal",
                      play->position.moves + 1,
                      setup->game->notation->name_move(input.subject).text);
    }
    playback_apply(&session->run, setup, input);
    return true;
}

static bool check_ending(const Reader *reader, int line, Refusal *refusal) {
    const Run *run = &reader->session->run;
    const Position *position = &run->play.position;
    const Ending *ending = &reader->ending;
    if (!claim_holds(ending->moves, (uint64_t)position->moves) ||
        !claim_holds(ending->score, (uint64_t)position->score) ||
        !claim_holds(ending->over, position->over)) {
        return refuse(at_fault(refusal, FAULT_DAMAGED), line,
                      "the ending does not agree with the game after its %d moves",
                      position->moves);
    }
    return true;
}

static bool verify_checkpoint(const Reader *reader, const Checkpoint *checkpoint, int verified,
                              Refusal *refusal) {
    Run *run = &reader->session->run;
    bool is_last = checkpoint == &reader->checkpoints[reader->checkpoint_count - 1];
    bool on_time = true;
    if (is_last || playback_is_timed(&reader->session->setup)) {
        run_advance(run, checkpoint->clock);
        on_time = claim_holds((uint64_t)checkpoint->clock, (uint64_t)run_clock(run));
    }
    if (is_last && reader->ended && !check_ending(reader, checkpoint->line.number, refusal)) {
        return false;
    }
    Checksum checksum = checkpoint->line.checksum;
    if (!token_checksum(&checksum, &run->play)) {
        return refuse_no_memory(refusal);
    }
    return (on_time && line_matches(&checkpoint->line, checksum)) ||
           refuse(at_fault(refusal, FAULT_DAMAGED), checkpoint->line.number,
                  "this line, after move %d, fails its check: it has been damaged or altered",
                  verified);
}

// Plays the lines that could be read, even if a later one could not, to find the first fault.
static bool play_checkpoints(const Reader *reader, int *verified, Refusal *refusal) {
    Session *session = reader->session;
    playback_begin(&session->run, &session->setup);
    size_t played = 0;
    for (size_t i = 0; i < reader->checkpoint_count; i++) {
        const Checkpoint *checkpoint = &reader->checkpoints[i];
        for (; played < checkpoint->inputs; played++) {
            Input *input = &session->journal.inputs[played];
            // Bare moves have no times, and a game that they end has lasted until the last clock.
            if (!playback_is_timed(&session->setup)) {
                input->time = reader->checkpoints[reader->checkpoint_count - 1].clock;
            }
            if (!play_input(session, *input, checkpoint->line.number, refusal)) {
                *verified = session->run.play.position.moves;
                return false;
            }
        }
        if (!verify_checkpoint(reader, checkpoint, *verified, refusal)) {
            return false;
        }
        *verified = session->run.play.position.moves;
    }
    return true;
}

bool replay_reader_run(Document *document, ReadMode reading, Session *session, Refusal *refusal) {
    ASSERT(session->journal.count == 0);
    if (!replay_header_read(document, session, refusal)) {
        return false;
    }
    Reader reader = {.document = document, .reading = reading, .session = session};
    int verified = 0;
    bool read = read_lines(&reader, refusal);
    bool ok = play_checkpoints(&reader, &verified, refusal) && read;
    free(reader.checkpoints);
    if (!ok) {
        refusal->move = verified + 1;
    }
    session->started = true;
    session->view = view_default();
    effects_drop_cues(&session->run.play.effects);
    return ok;
}
