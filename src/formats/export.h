// The export file: everything that a player has, as one text. docs/formats.md has the format.
// An import merges bests and daily results by record_better().
#pragma once

#include "formats/document.h"
#include "sim/daily.h"
#include "sim/result.h"

extern const Format EXPORT_FORMAT;

enum {
    MAX_EXPORT_ENTRIES = 200000,
    MAX_NAME_BYTES = 200,
    MAX_STUDY_ID_BYTES = 24,
    MAX_SETTING_BYTES = 16 * 1024,
};

// Times are in milliseconds since 1970 began, in UTC.
typedef enum {
    ENTRY_BEST,     // game, variant, value
    ENTRY_SETTING,  // name, text
    ENTRY_LESSON,   // name
    ENTRY_DAILY,    // game, day, value
    ENTRY_HISTORY,  // value: when it was played; day or NO_DAY; began_at; text: the replay
    ENTRY_DRILL,    // value: when it was last missed; text: the position
    ENTRY_PLAYING,  // value: when it was last played; day or NO_DAY; text: the save
    ENTRY_SOLVED,   // name: a drill's id; value: when it was last solved
    ENTRY_MARK,     // name, value: a number that only rises
    ENTRY_STUDY,    // name: its id; value: when it was last stored; text: the study
    ENTRY_TRAINING, // likewise, for a page of the training log
    ENTRY_KIND_COUNT,
} EntryKind;

typedef struct {
    EntryKind kind;
    const Game *game;
    int variant;
    Day day;
    int64_t value;
    Span name;
    Span text;
    Millis began_at; // 0 if it is not known
    // Of a game, in an entry that was read. Only an assisted replay's `record` is written.
    Result result;
} Entry;

static inline bool entry_is_game(const Entry *entry) {
    return entry->kind == ENTRY_HISTORY || entry->kind == ENTRY_PLAYING;
}

// Whether it is a text with an id, of which the later copy counts.
static inline bool entry_is_document(const Entry *entry) {
    return entry->kind == ENTRY_STUDY || entry->kind == ENTRY_TRAINING;
}

// Start from {0}, and free `text` afterwards.
typedef struct {
    Text text;
    int count;
} ExportWriter;

// Refuses, and leaves out, whatever export_file_read() would refuse.
bool export_file_add(ExportWriter *writer, Entry entry, Refusal *refusal);
// After this, `text` is the file. False if memory ran out.
bool export_file_finish(ExportWriter *writer, Refusal *refusal);

typedef struct {
    Entry *entries; // in the file's order; their spans end in a zero byte
    int count;
    char *strings;
} ExportFile;

// Checks the whole file and verifies every replay. `contents` is empty after a refusal.
bool export_file_read(const char *bytes, size_t count, ExportFile *contents, Refusal *refusal);
void export_file_free(ExportFile *contents);
