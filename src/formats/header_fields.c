#include "formats/header_fields.h"

#include "formats/replay_tokens.h"
#include "games/list.h"

void header_write_game(const Game *game, Text *out) {
    text_printf(out, "rules: %d\ngame: %s\n", RULES_VERSION, game->name);
}

void header_write_handling(const Game *game, const Handling *handling, Text *out) {
    text_add(out, "handling:");
    for (int i = 0; i < HANDLING_COUNT; i++) {
        bool goes_unsaid = HANDLING_RANGES[i].is_late && handling->values[i] == 0;
        if (game_has_setting(game, (HandlingSetting)i) && !goes_unsaid) {
            text_printf(out, " %s=%d", HANDLING_RANGES[i].name, handling->values[i]);
        }
    }
    text_add_char(out, '\n');
}

Span header_take_field(Document *document, const char *key) {
    Document ahead = *document;
    Span text = document_take_line(&ahead).text;
    if (!span_take_prefix(&text, key)) {
        return (Span){"", 0};
    }
    *document = ahead;
    return span_trim(text);
}

static bool refuse_missing(const Document *document, const char *key, Refusal *refusal) {
    return refuse(at_fault(refusal, FAULT_DAMAGED), document->line + 1,
                  "a line that begins with \"%s\" is missing here", key);
}

bool header_require_field(Document *document, const char *key, Span *value, Refusal *refusal) {
    *value = header_take_field(document, key);
    return value->length > 0 || refuse_missing(document, key, refusal);
}

static bool check_whole_header(const Document *document, Refusal *refusal) {
    DocumentLine last = document_find_checksum(document);
    if (!last.has_checksum) {
        return refuse_cut(refusal, last.number);
    }
    return line_matches(&last, last.checksum) ||
           refuse(at_fault(refusal, FAULT_DAMAGED), last.number,
                  "the header, lines 1 to %d, has been damaged or altered", last.number);
}

static bool read_rules(Document *document, Refusal *refusal) {
    uint64_t version = 0;
    bool given = span_to_number(header_take_field(document, "rules:"), &version) && version > 0;
    if (given && version > RULES_VERSION) {
        return refuse_newer(refusal, document->line);
    }
    return check_whole_header(document, refusal) &&
           (given || refuse_missing(document, "rules:", refusal));
}

bool header_read_game(Document *document, const Game **game, Refusal *refusal) {
    Span name;
    return read_rules(document, refusal) &&
           header_require_field(document, "game:", &name, refusal) &&
           (games_find(name, game, &refusal->error) || refuse_newer(refusal, document->line));
}

bool header_require_number(Document *document, const char *key, uint64_t *number,
                           Refusal *refusal) {
    Span text;
    return header_require_field(document, key, &text, refusal) &&
           (span_to_number(text, number) || refuse_word(refusal, document->line, text));
}

bool header_read_turns(Document *document, const Game *game, bool *half_turns, Refusal *refusal) {
    Span text = header_take_field(document, "turns:");
    *half_turns = span_equals(text, "half") && game_has_button(game, BUTTON_HALF_TURN);
    return text.length == 0 || *half_turns || refuse_newer(refusal, document->line);
}

bool header_read_handling(Document *document, Handling *handling, Refusal *refusal) {
    Span words;
    if (!header_require_field(document, "handling:", &words, refusal)) {
        return false;
    }
    *handling = (Handling){0};
    for (Span word = take_word(&words); word.length > 0; word = take_word(&words)) {
        Input change;
        if (!token_read_setting(word, &change)) {
            return refuse_newer(refusal, document->line);
        }
        handling->values[change.subject] = change.value;
    }
    return true;
}

bool header_check_last_line(DocumentLine line, const char *text, Refusal *refusal) {
    return (line.has_checksum && span_equals(line.text, text)) ||
           refuse_newer(refusal, line.number);
}
