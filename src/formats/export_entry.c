#include "formats/export_entry.h"

#include "base/unicode.h"
#include "formats/escaped_word.h"
#include "formats/position_text.h"
#include "formats/recording.h"
#include "formats/replay_tokens.h"
#include "formats/study_file.h"
#include "formats/training_log.h"
#include "games/list.h"

#include <inttypes.h>
#include <string.h>

static const char NOTHING[] = "-";

static const char *const KIND_NAMES[ENTRY_KIND_COUNT] = {
    [ENTRY_BEST] = "best",       [ENTRY_SETTING] = "setting",   [ENTRY_LESSON] = "lesson",
    [ENTRY_DAILY] = "daily",     [ENTRY_HISTORY] = "history",   [ENTRY_DRILL] = "drill",
    [ENTRY_PLAYING] = "playing", [ENTRY_SOLVED] = "solved",     [ENTRY_MARK] = "mark",
    [ENTRY_STUDY] = "study",     [ENTRY_TRAINING] = "training",
};

// What the history knows of a game and its replay does not say.
static void write_notes(const Entry *entry, Text *out) {
    if (entry->began_at != 0) {
        text_printf(out, " began=%" PRId64, entry->began_at);
    }
    if (!entry->result.ranked && entry->result.record != 0) {
        text_printf(out, " record=%" PRId64, entry->result.record);
    }
}

static bool has_lines(const Entry *entry) {
    return entry_is_game(entry) || entry->kind == ENTRY_DRILL || entry_is_document(entry);
}

static void write_with_lines(const Entry *entry, Text *out) {
    if (entry_is_document(entry)) {
        escaped_word_write(entry->name, out);
    }
    text_printf(out, " %" PRId64, entry->value);
    if (entry_is_game(entry)) {
        text_printf(out, " %s", entry->day == NO_DAY ? NOTHING : day_name(entry->day).text);
    }
    if (entry->kind == ENTRY_HISTORY) {
        write_notes(entry, out);
    }
    text_add_char(out, '\n');
    Text folded = {0};
    unicode_fold(&folded, entry->text.start, entry->text.length);
    write_quoted_lines(span_of(text_string(&folded)), out);
    out->failed |= folded.failed;
    text_free(&folded);
}

void entry_write(const Entry *entry, Text *out) {
    ASSERT(entry->kind < ENTRY_KIND_COUNT);
    text_add(out, KIND_NAMES[entry->kind]);
    if (has_lines(entry)) {
        write_with_lines(entry, out);
        return;
    }
    if (entry->kind == ENTRY_BEST) {
        ASSERT(is_index(entry->variant, entry->game->variant_count));
        const Variant *variant = &entry->game->variants[entry->variant];
        text_printf(out, " %s %s %s %" PRId64, entry->game->name,
                    variant->size != NULL ? variant->size : NOTHING, variant->mode, entry->value);
    } else if (entry->kind == ENTRY_DAILY) {
        text_printf(out, " %s %s %" PRId64, entry->game->name, day_name(entry->day).text,
                    entry->value);
    } else if (entry->kind == ENTRY_SOLVED || entry->kind == ENTRY_MARK) {
        escaped_word_write(entry->name, out);
        text_printf(out, " %" PRId64, entry->value);
    } else {
        escaped_word_write(entry->name, out);
        escaped_word_write(entry->text, out);
    }
    text_add_char(out, '\n');
}

// The rest of an entry's line, and where its strings go.
typedef struct {
    Span words;
    int line;
    char *strings;
    Refusal *refusal;
} EntryReader;

static Span keep_string(EntryReader *reader, size_t length) {
    Span kept = {reader->strings, length};
    reader->strings[length] = '\0';
    reader->strings += length + 1;
    return kept;
}

static bool read_escaped(EntryReader *reader, Span *text) {
    Span word = take_word(&reader->words);
    size_t length = 0;
    if (!escaped_word_read(word, reader->strings, &length)) {
        return refuse_word(reader->refusal, reader->line, word);
    }
    *text = keep_string(reader, length);
    return true;
}

static bool read_value(EntryReader *reader, int64_t *value) {
    Span word = take_word(&reader->words);
    uint64_t number = 0;
    if (!span_to_number(word, &number) || number > INT64_MAX) {
        return refuse_word(reader->refusal, reader->line, word);
    }
    *value = (int64_t)number;
    return true;
}

static bool read_day(EntryReader *reader, Day *day) {
    Span word = take_word(&reader->words);
    *day = day_read(word);
    return *day != NO_DAY || span_equals(word, NOTHING) ||
           refuse_word(reader->refusal, reader->line, word);
}

static bool read_game(EntryReader *reader, const Game **game) {
    return games_find(take_word(&reader->words), game, &reader->refusal->error) ||
           refuse_newer(reader->refusal, reader->line);
}

static bool read_variant(EntryReader *reader, const Game *game, int *variant) {
    Span size = take_word(&reader->words);
    Span mode = take_word(&reader->words);
    size.length = span_equals(size, NOTHING) ? 0 : size.length;
    return game_find_variant(game, mode, size, variant, &reader->refusal->error) ||
           refuse_newer(reader->refusal, reader->line);
}

static bool read_quoted(EntryReader *reader, Document *document, Span *lines) {
    Text text = {0};
    document_take_quoted(document, &text);
    memcpy(reader->strings, text_string(&text), text.length);
    *lines = keep_string(reader, text.length);
    bool failed = text.failed;
    text_free(&text);
    return !failed || refuse_no_memory(reader->refusal);
}

// Takes the next word if it is "key=number".
static int64_t take_note(EntryReader *reader, const char *key) {
    Span rest = reader->words;
    uint64_t number = 0;
    if (!token_read_number(take_word(&rest), key, LARGEST_STORED_NUMBER, &number)) {
        return 0;
    }
    reader->words = rest;
    return (int64_t)number;
}

static bool read_game_entry(EntryReader *reader, Document *document, Entry *entry) {
    if (!read_value(reader, &entry->value) || !read_day(reader, &entry->day)) {
        return false;
    }
    if (entry->kind == ENTRY_HISTORY) {
        entry->began_at = take_note(reader, "began=");
        entry->result.record = take_note(reader, "record=");
    }
    return read_quoted(reader, document, &entry->text);
}

static bool read_fields(EntryReader *reader, Document *document, Entry *entry) {
    switch (entry->kind) {
    case ENTRY_BEST:
        return read_game(reader, &entry->game) &&
               read_variant(reader, entry->game, &entry->variant) &&
               read_value(reader, &entry->value);
    case ENTRY_SETTING:
        return read_escaped(reader, &entry->name) && read_escaped(reader, &entry->text);
    case ENTRY_LESSON:
        return read_escaped(reader, &entry->name);
    case ENTRY_DAILY:
        return read_game(reader, &entry->game) && read_day(reader, &entry->day) &&
               read_value(reader, &entry->value);
    case ENTRY_HISTORY:
    case ENTRY_PLAYING:
        return read_game_entry(reader, document, entry);
    case ENTRY_SOLVED:
    case ENTRY_MARK:
        return read_escaped(reader, &entry->name) && read_value(reader, &entry->value);
    case ENTRY_DRILL:
        return read_value(reader, &entry->value) && read_quoted(reader, document, &entry->text);
    case ENTRY_STUDY:
    case ENTRY_TRAINING:
        return read_escaped(reader, &entry->name) && read_value(reader, &entry->value) &&
               read_quoted(reader, document, &entry->text);
    default:
        return refuse_newer(reader->refusal, reader->line);
    }
}

bool entry_read(Document *document, DocumentLine line, char **strings, Entry *entry,
                Refusal *refusal) {
    EntryReader reader = {line.text, line.number, *strings, refusal};
    Span kind = take_word(&reader.words);
    *entry = (Entry){.day = NO_DAY};
    while (entry->kind < ENTRY_KIND_COUNT && !span_equals(kind, KIND_NAMES[entry->kind])) {
        entry->kind++;
    }
    if (!read_fields(&reader, document, entry)) {
        return false;
    }
    *strings = reader.strings;
    if (take_word(&reader.words).length > 0) {
        return refuse_newer(refusal, line.number);
    }
    if (!entry_check(entry, refusal)) {
        refusal->error.line += line.number;
        return false;
    }
    return true;
}

static bool is_one_line(Span text) {
    return !span_contains(text, '\n') && !span_contains(text, '\r') && !span_contains(text, '\0');
}

static bool check_strings(const Entry *entry, Error *error) {
    if (entry->name.length == 0 || entry->name.length > MAX_NAME_BYTES ||
        !is_one_line(entry->name)) {
        return refuse(error, 0, "a name must be one line of 1 to %d bytes", MAX_NAME_BYTES);
    }
    return (entry->text.length <= MAX_SETTING_BYTES && is_one_line(entry->text)) ||
           refuse(error, 0, "a setting must be one line of at most %d bytes", MAX_SETTING_BYTES);
}

static bool check_replay(Entry *entry, Refusal *refusal) {
    Recording recording;
    bool ok = recording_read(entry->text.start, entry->text.length, &recording, refusal);
    if (ok) {
        recording.session.earned = recording.session.assisted ? entry->result.record : 0;
        entry->result = recording_result(&recording);
    }
    recording_close(&recording);
    return ok;
}

static bool check_save(Entry *entry, Refusal *refusal) {
    Recording recording;
    bool ok = recording_read_save(entry->text.start, entry->text.length, &recording, refusal);
    if (ok) {
        entry->began_at = recording_began_at(&recording);
        entry->result = recording_result(&recording);
    }
    recording_close(&recording);
    return ok;
}

static bool check_training(Span page, Refusal *refusal) {
    TrainingEvent event;
    for (int line = 1; page.length > 0; line++) {
        if (!training_event_read(&page, &event, refusal)) {
            refusal->error.line = line;
            return false;
        }
    }
    return true;
}

// Its id goes into addresses and keys.
static bool check_document(const Entry *entry, Refusal *refusal) {
    Span rest = entry->name;
    Span id = span_take_any(&rest, "0123456789abcdefghijklmnopqrstuvwxyz");
    if (id.length == 0 || id.length > MAX_STUDY_ID_BYTES || rest.length > 0) {
        return refuse_word(refusal, 0, entry->name);
    }
    if (entry->kind == ENTRY_TRAINING) {
        return check_training(entry->text, refusal);
    }
    Study study;
    bool ok = study_read(entry->text.start, entry->text.length, &study, refusal);
    study_free(&study);
    return ok;
}

bool entry_check(Entry *entry, Refusal *refusal) {
    Error *error = at_fault(refusal, FAULT_DAMAGED);
    if (entry->kind == ENTRY_SETTING || entry->kind == ENTRY_LESSON) {
        return check_strings(entry, error);
    }
    int64_t most = has_lines(entry) ? (LAST_DAY + 1) * DAY_MS - 1 : LARGEST_STORED_NUMBER;
    if (entry->value < 0 || entry->value > most) {
        return refuse(error, 0, "the entry's number is out of range");
    }
    if (entry->kind == ENTRY_DAILY && entry->day == NO_DAY) {
        return refuse(error, 0, "a daily result needs a date");
    }
    if (entry->kind == ENTRY_DRILL) {
        Position position;
        return position_read(entry->text.start, entry->text.length, &entry->game, &position, error);
    }
    if (entry->kind == ENTRY_SOLVED || entry->kind == ENTRY_MARK) {
        return check_strings(entry, error);
    }
    if (entry_is_document(entry)) {
        return check_document(entry, refusal);
    }
    if (entry->kind == ENTRY_PLAYING) {
        return check_save(entry, refusal);
    }
    return entry->kind != ENTRY_HISTORY || check_replay(entry, refusal);
}
