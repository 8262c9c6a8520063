// Words and numbers in the player's language, as values that need no freeing.
#pragma once

#include "base/phrases.h"
#include "engine/game.h"

// Room for a paragraph. What is longer is cut short.
typedef struct {
    char text[768];
} Words;

Words words_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Frees the text.
Words words_from(Text *text);

// The key itself, if there is no such phrase.
const char *say(Language language, const char *key);
// With one blank filled.
Words say_with(Language language, const char *key, const char *blank, const char *value);
Words say_filled(Language language, const char *key, const Blank *blanks, int count);
// The words for a name that the core gave, such as a mode: "group.name".
const char *say_named(Language language, const char *group, const char *name);
bool has_words(const char *group, const char *name);

// Without its line.
Words say_error(Language language, const Error *error);

// As "3×3×3 Hard".
Words say_variant(Language language, const Variant *variant);
Words say_game_and_variant(Language language, const Game *game, const Variant *variant);
// A lesson's "title", "text" or "hint".
Words say_lesson(Language language, int lesson, const char *field);
// By its direction in a game that has turns, and otherwise by its written name.
Words say_move(Language language, const Play *play, const View *view, Move move);
// The same, but a piece by its place, as "L at 3", where the board shows the rest.
Words say_placement(Language language, const Play *play, const View *view, Move move);
Words say_callout(Language language, const Sprite *callout);

// In groups of three digits.
Name number_name(int64_t number);
// As 1:05.32, with up to three digits after the point.
Name time_name(Millis time, int decimals);
// A score, or in a race a time; a dash for none.
Name record_name(const Variant *variant, int64_t record);
