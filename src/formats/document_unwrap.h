// Finds a replay, match, study, save or export in a message, and undoes its quoting and wrapping.
#pragma once

#include "base/span.h"
#include "base/text.h"

typedef enum {
    DOCUMENT_UNKNOWN,
    DOCUMENT_REPLAY,
    DOCUMENT_SAVE,
    DOCUMENT_EXPORT,
    DOCUMENT_MATCH,
    DOCUMENT_STUDY,
    DOCUMENT_KIND_COUNT,
} DocumentKind;

DocumentKind document_kind_named(Span name);

// Takes the words of a first line, such as "tsubu replay 1".
DocumentKind document_read_title(Span *line, uint64_t *version);

// Of the first document that the start of a message holds.
DocumentKind document_kind_of(const char *bytes, size_t count);

// Copies the document out of folded text, and tells whether it had been wrapped. Every line keeps
// its number: a greeting becomes blank lines, and a wrapped line stands where it began. Adds
// nothing if there is no first line.
bool document_unwrap(Span message, Text *out);
