#include "base/phrases.h"

#include "base/span.h"

#include <string.h>

const char *phrase_find(Language language, const char *key) {
    ASSERT(language < LANGUAGE_COUNT);
    const PhraseBook *book = &PHRASE_BOOKS[language];
    for (int i = 0; i < book->count; i++) {
        if (strcmp(book->phrases[i].key, key) == 0) {
            return book->phrases[i].text;
        }
    }
    return NULL;
}

void phrase_write(Language language, const char *key, const Blank *blanks, int blank_count,
                  Text *out) {
    const char *phrase = phrase_find(language, key);
    Span rest = span_of(phrase != NULL ? phrase : key);
    bool is_one = false;
    while (rest.length > 0) {
        Span plain = span_take_until(&rest, '{');
        Span name = span_take_until(&rest, '}');
        text_add_bytes(out, plain.start, plain.length);
        text_add(out, span_equals(name, "s") && !is_one ? "s" : "");
        for (int i = 0; i < blank_count; i++) {
            if (span_equals(name, blanks[i].name)) {
                is_one = strcmp(blanks[i].value, "1") == 0;
                text_add(out, blanks[i].value);
            }
        }
    }
}
