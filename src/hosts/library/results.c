#include "hosts/library/results.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

const char *tsubu_error_text(int32_t result) {
    static const char *const CAUSES[] = {
        [-TSUBU_ERROR_NULL] = "a pointer that is needed is null",
        [-TSUBU_ERROR_MEMORY] = "out of memory",
        [-TSUBU_ERROR_NAME] = "there is no game, mode, fact or the like of that name",
        [-TSUBU_ERROR_TEXT] = "the text is no position, link, replay or move's name",
        [-TSUBU_ERROR_RANGE] = "a number, such as a rank or a side, is out of range",
        [-TSUBU_ERROR_ILLEGAL_MOVE] = "the move is not legal in this position",
        [-TSUBU_ERROR_GAME_OVER] = "the game is over",
        [-TSUBU_ERROR_SKETCH] = "this needs a real game, not a sketch",
        [-TSUBU_ERROR_NOT_SKETCH] = "this needs a sketch, not a real game",
        [-TSUBU_ERROR_TOO_LONG] = "the game is too long for a replay",
        [-TSUBU_ERROR_TURN] = "that side of the match cannot do this now",
    };
    if (result >= 0) {
        return "no error";
    }
    return result > -COUNT_OF(CAUSES) ? CAUSES[-result] : "unknown error";
}

// How many bytes of the string fit in `room` without cutting a character.
static size_t whole_characters(const char *string, size_t length, size_t room) {
    if (length <= room) {
        return length;
    }
    size_t fitting = 0;
    for (size_t end = 0; end <= room; end += unicode_character_size(string + end, length - end)) {
        fitting = end;
    }
    return fitting;
}

int32_t give_string(const char *string, char *text, size_t size) {
    size_t length = strlen(string);
    if (size > 0) {
        if (text == NULL) {
            return TSUBU_ERROR_NULL;
        }
        size_t fitting = whole_characters(string, length, size - 1);
        memcpy(text, string, fitting);
        text[fitting] = '\0';
    }
    return (int32_t)length;
}

int32_t give_text(Text *source, char *text, size_t size) {
    int32_t result =
        source->failed ? TSUBU_ERROR_MEMORY : give_string(text_string(source), text, size);
    text_free(source);
    return result;
}

int32_t give_file(Text *source, const Format *format, char *text, size_t size) {
    if (source->length > format_most_bytes(format)) {
        text_free(source);
        return TSUBU_ERROR_TOO_LONG;
    }
    return give_text(source, text, size);
}

int32_t give_array(const void *source, int count, size_t item_size, void *items, int32_t capacity) {
    if (capacity < 0) {
        return TSUBU_ERROR_RANGE;
    }
    if (capacity > 0) {
        if (items == NULL) {
            return TSUBU_ERROR_NULL;
        }
        memcpy(items, source, (size_t)min_int(count, capacity) * item_size);
    }
    return count;
}

int64_t give_fact(const Facts *facts, const char *name) {
    if (name == NULL) {
        return TSUBU_ERROR_NULL;
    }
    const Fact *fact = facts_find(facts, name);
    if (fact == NULL || fact->type == FACT_LIST || fact->type == FACT_CELLS) {
        return TSUBU_ERROR_NAME;
    }
    return fact->type == FACT_WORD ? 1 : fact->number;
}

int32_t give_cause(int32_t result, char *why, size_t why_size) {
    give_string(result == TSUBU_OK ? "" : tsubu_error_text(result), why, why_size);
    return result;
}

int32_t give_refusal(int32_t result, const Error *error, char *why, size_t why_size) {
    char message[TSUBU_MESSAGE_SIZE];
    snprintf(message, sizeof message, "line %d: %s", error->line, error->message);
    give_string(error->line > 0 ? message : error->message, why, why_size);
    return result;
}
