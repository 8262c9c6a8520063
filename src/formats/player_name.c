#include "formats/player_name.h"

#include "base/unicode.h"
#include "formats/escaped_word.h"

#include <stdio.h>

// It starts the word, so that no name is written as nothing.
static const char MARK[] = "'";

static Span first_characters(Span text, int count) {
    size_t length = 0;
    for (int i = 0; i < count && length < text.length; i++) {
        length += unicode_character_size(text.start + length, text.length - length);
    }
    return (Span){text.start, length};
}

PlayerName player_name_of(Span typed) {
    Text folded = {0};
    Text visible = {0};
    unicode_fold(&folded, typed.start, typed.length);
    Span line = span_trim(span_trim_end(span_of(text_string(&folded)), "\n"));
    unicode_add_visible(&visible, line.start, line.length);
    Span kept = span_trim(first_characters(span_of(text_string(&visible)), MOST_NAME_CHARACTERS));
    PlayerName name = {""};
    snprintf(name.text, sizeof name.text, "%.*s", (int)kept.length, kept.start);
    text_free(&folded);
    text_free(&visible);
    return name;
}

void player_name_write(const PlayerName *name, Text *out) {
    char marked[sizeof MARK + sizeof name->text];
    snprintf(marked, sizeof marked, "%s%s", MARK, name->text);
    escaped_word_write(span_of(marked), out);
}

bool player_name_read(Span word, PlayerName *name) {
    char text[3 * sizeof name->text];
    size_t length = 0;
    if (!span_take_prefix(&word, MARK) || word.length > sizeof text ||
        !escaped_word_read(word, text, &length)) {
        return false;
    }
    *name = player_name_of((Span){text, length});
    return true;
}
