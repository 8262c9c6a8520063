// The files in words/, for native hosts. The page reads those files itself.
#pragma once

#include "base/text.h"

typedef enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_JAPANESE,
    LANGUAGE_COUNT,
} Language;

typedef struct {
    const char *key;
    const char *text;
} Phrase;

typedef struct {
    const Phrase *phrases;
    int count;
} PhraseBook;

extern const PhraseBook PHRASE_BOOKS[LANGUAGE_COUNT];

// The value of the placeholder {name} in a phrase.
typedef struct {
    const char *name;
    const char *value;
} Blank;

// Null if the language has no such phrase.
const char *phrase_find(Language language, const char *key);

// Adds the phrase with its blanks filled, or the key if there is no such phrase. {s} is a plural's
// ending, which goes by the blank before it.
void phrase_write(Language language, const char *key, const Blank *blanks, int blank_count,
                  Text *out);
