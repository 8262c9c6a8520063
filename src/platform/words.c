#include "platform/words.h"

#include "app/practice/lessons.h"
#include "engine/play.h"
#include "sim/records.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    GROUP_DIGITS = 3,
};

Words words_printf(const char *format, ...) {
    Words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

Words words_from(Text *text) {
    Words words = words_printf("%s", text_string(text));
    text_free(text);
    return words;
}

const char *say(Language language, const char *key) {
    const char *phrase = phrase_find(language, key);
    return phrase != NULL ? phrase : key;
}

Words say_filled(Language language, const char *key, const Blank *blanks, int count) {
    Text text = {0};
    phrase_write(language, key, blanks, count, &text);
    return words_from(&text);
}

Words say_with(Language language, const char *key, const char *blank, const char *value) {
    return say_filled(language, key, &(Blank){blank, value}, 1);
}

static const char *find_named(Language language, const char *group, const char *name) {
    return phrase_find(language, words_printf("%s.%s", group, name).text);
}

const char *say_named(Language language, const char *group, const char *name) {
    const char *phrase = find_named(language, group, name);
    return phrase != NULL ? phrase : name;
}

bool has_words(const char *group, const char *name) {
    return find_named(LANGUAGE_ENGLISH, group, name) != NULL;
}

Words say_error(Language language, const Error *error) {
    static const char *const NAMES[MAX_ERROR_DETAILS] = {"0", "1", "2", "3"};
    if (phrase_find(language, error->format) == NULL) {
        return words_printf("%s", error->message);
    }
    Blank blanks[MAX_ERROR_DETAILS];
    for (int i = 0; i < MAX_ERROR_DETAILS; i++) {
        blanks[i] = (Blank){NAMES[i], error->details[i]};
    }
    return say_filled(language, error->format, blanks, error->detail_count);
}

Words say_variant(Language language, const Variant *variant) {
    Text text = {0};
    for (const char *at = variant->size; at != NULL && *at != '\0'; at++) {
        text_add(&text, *at == 'x' ? "×" : (char[]){*at, '\0'});
    }
    text_add(&text, text.length > 0 ? " " : "");
    text_add(&text, say_named(language, "mode", variant->mode));
    return words_from(&text);
}

Words say_game_and_variant(Language language, const Game *game, const Variant *variant) {
    return words_printf("%s · %s", say_named(language, "game", game->name),
                        say_variant(language, variant).text);
}

Words say_lesson(Language language, int lesson, const char *field) {
    Words key = words_printf("%s%s", field, language == LANGUAGE_JAPANESE ? "-ja" : "");
    Span prose = lesson_prose(lesson, key.text);
    return words_printf("%.*s", (int)prose.length, prose.start);
}

Words say_move(Language language, const Play *play, const View *view, Move move) {
    const Game *game = play->game;
    for (Button button = 0; button < BUTTON_COUNT && game->turns != NULL; button++) {
        if (game_has_button(game, button) &&
            game->turns->move_for(&play->position, view, button) == move) {
            Words group = words_printf("action.%s", game->name);
            return words_printf("%s", say_named(language, group.text, BUTTON_NAMES[button]));
        }
    }
    return words_printf("%s", game->notation->name_move(move).text);
}

Words say_placement(Language language, const Play *play, const View *view, Move move) {
    static const char *const ARROWS[BUTTON_COUNT] = {
        [BUTTON_UP] = " ↑", [BUTTON_RIGHT] = " →", [BUTTON_DOWN] = " ↓", [BUTTON_LEFT] = " ←"};
    if (play->game->notation->place_move == NULL) {
        return say_move(language, play, view, move);
    }
    Placement place = play->game->notation->place_move(move);
    Name column = number_name(place.column);
    Blank blanks[] = {{"piece", place.piece.text}, {"column", column.text}};
    bool is_pair = place.side != BUTTON_NONE;
    Words words = say_filled(language, is_pair ? "coach.pair_at" : "coach.piece_at", blanks,
                             COUNT_OF(blanks));
    return words_printf("%s%s%s%s", place.holds ? say(language, "coach.hold") : "",
                        place.holds ? " " : "", words.text, is_pair ? ARROWS[place.side] : "");
}

Words say_callout(Language language, const Sprite *callout) {
    Name number = number_name(callout->detail);
    Blank blanks[] = {
        {"number", number.text},
        {"lines", say_named(language, "callout.lines", number.text)},
    };
    Words key = words_printf("callout.%s", CALLOUT_NAMES[callout->value]);
    return say_filled(language, key.text, blanks, COUNT_OF(blanks));
}

Name number_name(int64_t number) {
    char digits[sizeof "9223372036854775807" + 1];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    Name name = {0};
    for (int i = 0, length = 0; i < count; i++) {
        if (i > 0 && (count - i) % GROUP_DIGITS == 0) {
            name.text[length++] = ',';
        }
        name.text[length++] = digits[i];
    }
    return name;
}

Name time_name(Millis time, int decimals) {
    Name name;
    int length = snprintf(name.text, sizeof name.text, "%" PRId64 ":%02d.%03d", time / MINUTE_MS,
                          (int)(time % MINUTE_MS / SECOND_MS), (int)(time % SECOND_MS));
    int point = length - (int)strlen(".000");
    name.text[decimals > 0 ? point + 1 + decimals : point] = '\0';
    return name;
}

Name record_name(const Variant *variant, int64_t record) {
    if (record == NO_RECORD) {
        return (Name){"–"};
    }
    return variant->is_race ? time_name(record, 2) : number_name(record);
}
