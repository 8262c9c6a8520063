#include "analysis/explain.h"

#include "base/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void write_code(const Game *game, const Reason *reason, Text *out) {
    ASSERT(reason->code != NULL);
    if (strchr(reason->code, '.') == NULL) {
        text_printf(out, "%s.", game->name);
    }
    text_add(out, reason->code);
}

void reason_write_json(const Game *game, const Reason *reason, const char *key, Text *out) {
    if (reason->code == NULL) {
        json_put_null(out, key);
        return;
    }
    Text code = {0};
    write_code(game, reason, &code);
    json_open_object(out, key);
    json_put_string(out, "code", text_string(&code));
    json_open_array(out, "numbers");
    for (int i = 0; i < REASON_NUMBERS; i++) {
        json_put_number(out, NULL, reason->numbers[i]);
    }
    json_close_array(out);
    json_close_object(out);
    text_free(&code);
}

void reason_write_sentence(const Game *game, const Reason *reason, Language language, Text *out) {
    static const char *const NAMES[REASON_NUMBERS] = {"0", "1", "2"};
    Name numbers[REASON_NUMBERS];
    Blank blanks[REASON_NUMBERS];
    for (int i = 0; i < REASON_NUMBERS; i++) {
        snprintf(numbers[i].text, sizeof numbers[i].text, "%" PRId64, reason->numbers[i]);
        blanks[i] = (Blank){NAMES[i], numbers[i].text};
    }
    Text key = {0};
    text_add(&key, "why.");
    write_code(game, reason, &key);
    phrase_write(language, text_string(&key), blanks, REASON_NUMBERS, out);
    text_free(&key);
}

void reasons_write_sentences(const Game *game, const Reasons *reasons, Language language,
                             Text *out) {
    for (int i = 0; i < reasons->count; i++) {
        text_add(out, i > 0 && language == LANGUAGE_ENGLISH ? " " : "");
        reason_write_sentence(game, &reasons->list[i], language, out);
    }
}

void plan_write_line(const Game *game, const Plan *plan, const char *key, Text *out) {
    ASSERT(plan->line_length <= MAX_LINE_MOVES);
    json_open_array(out, key);
    for (int i = 0; i < plan->line_length; i++) {
        json_put_string(out, NULL, game->notation->name_move(plan->line[i]).text);
    }
    json_close_array(out);
}
