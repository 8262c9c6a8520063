// What replays, saves and exports have in common: a first line that names the format and its
// version, then lines of ASCII words, some of which end in a checksum of all the words before.
#pragma once

#include "base/checksum.h"
#include "base/error.h"

typedef enum {
    FAULT_UNREADABLE, // another kind of file, or too large
    FAULT_NEWER,      // well-formed, but from a later version of Tsubu
    FAULT_CUT,
    FAULT_DAMAGED,
    FAULT_KIND_COUNT,
} Fault;

extern const char *const FAULT_NAMES[FAULT_KIND_COUNT];

typedef struct {
    Fault fault;
    int move; // the first move that could not be verified, from 1; or 0
    Error error;
} Refusal;

// Sets the fault and gives the error to fill in: `refuse(at_fault(refusal, FAULT_CUT), ...)`.
Error *at_fault(Refusal *refusal, Fault fault);
// These fill in the refusal and give false.
bool refuse_newer(Refusal *refusal, int line);
bool refuse_cut(Refusal *refusal, int line);
bool refuse_word(Refusal *refusal, int line, Span word);
bool refuse_no_memory(Refusal *refusal);

typedef struct {
    const char *name;
    int version; // the one that is written, and the newest that is read
    int most_mebibytes;
} Format;

static inline size_t format_most_bytes(const Format *format) {
    return (size_t)format->most_mebibytes << 20;
}

bool format_check_size(const Format *format, size_t count, Refusal *refusal);

// Whether a value stated in a file, such as a checksum, equals the computed one. Always true in
// fuzzing builds, so that the fuzzer reaches the code behind the checksums.
bool claim_holds(uint64_t claimed, uint64_t found);

typedef struct {
    Text *out;
    size_t checked; // how much of `out` the checksum covers
    Checksum checksum;
} Writer;

// Writes the format's first line.
Writer writer_begin(const Format *format, Text *out);
// The checksum of every word written so far.
Checksum writer_checksum(Writer *writer);
// Ends the line with a checksum.
void writer_end_line(Writer *writer, Checksum checksum);

// Adds another text, with each of its lines marked as quoted.
void write_quoted_lines(Span text, Text *out);

typedef struct {
    Span text;  // without its checksum; empty past the last line
    int number; // from 1
    bool has_checksum;
    Checksum claimed;
    Checksum checksum; // of every word up to the end of `text`
} DocumentLine;

// A copy reads ahead without disturbing the original.
typedef struct {
    Text folded; // the spans point into this
    Span rest;
    int line; // the last one taken
    Checksum checksum;
    bool is_wrapped; // by mail or a terminal, and joined again
} Document;

// Reads the first line, having undone what chat and mail do to a text. Call document_close()
// afterwards, whether or not this succeeds.
bool document_open(Document *document, const Format *format, const char *bytes, size_t count,
                   Refusal *refusal);
void document_close(Document *document);
// For a document that was refused: names its wrapping, if that is the likely cause.
void document_blame_wrapping(const Document *document, Refusal *refusal);

// Passes over blank lines.
DocumentLine document_take_line(Document *document);
// Adds any quoted lines that come next to `text`, without their marks.
void document_take_quoted(Document *document, Text *text);
// Finds the next line that ends in a checksum, without taking it. `has_checksum` is false if there
// is none.
DocumentLine document_find_checksum(const Document *document);

// Whether the line ends in this checksum.
bool line_matches(const DocumentLine *line, Checksum checksum);
