#include "formats/replay_header.h"

#include "formats/position_text.h"
#include "formats/replay_tokens.h"
#include "games/list.h"

#include <inttypes.h>

enum {
    // Raise it with any change that makes the same inputs play another game, and keep the old rules
    // for the replays that name them.
    RULES_VERSION = 1,
};

static const char LAST_LINE[] = "inputs:";

static void write_handling(const Setup *setup, Text *out) {
    text_add(out, "handling:");
    for (int i = 0; i < HANDLING_COUNT; i++) {
        bool goes_unsaid = HANDLING_RANGES[i].is_late && setup->handling.values[i] == 0;
        if (game_has_setting(setup->game, (HandlingSetting)i) && !goes_unsaid) {
            text_printf(out, " %s=%d", HANDLING_RANGES[i].name, setup->handling.values[i]);
        }
    }
    text_add_char(out, '\n');
}

static void write_start(const Setup *setup, Text *out) {
    Text position = {0};
    position_write(setup->game, &setup->start, &position);
    text_add(out, "position:\n");
    write_quoted_lines(span_of(text_string(&position)), out);
    out->failed |= position.failed;
    text_free(&position);
}

Writer replay_header_write(const Session *session, const Format *format, Text *out) {
    const Setup *setup = &session->setup;
    const Variant *variant = &setup->game->variants[setup->start.variant];
    Writer writer = writer_begin(format, out);
    text_printf(out, "rules: %d\ngame: %s\n", RULES_VERSION, setup->game->name);
    if (variant->size != NULL) {
        text_printf(out, "size: %s\n", variant->size);
    }
    text_printf(out, "mode: %s\nseed: %" PRIu64 "\n", variant->mode, setup->seed);
    if (setup->level > 1) {
        text_printf(out, "level: %d\n", setup->level);
    }
    if (setup->start.half_turns && !setup->from_position) {
        text_add(out, "turns: half\n");
    }
    const char *person = session->assisted ? "assisted" : "unaided";
    text_printf(out, "player: %s\n", setup->by_bot ? "bot" : person);
    if (playback_is_timed(setup)) {
        write_handling(setup, out);
    }
    if (setup->from_position) {
        write_start(setup, out);
    }
    text_printf(out, "%s ", LAST_LINE);
    writer_end_line(&writer, writer_checksum(&writer));
    return writer;
}

// Takes the next line if it has this key. The value is empty if it has not.
static Span take_field(Document *document, const char *key) {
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

static bool require_field(Document *document, const char *key, Span *value, Refusal *refusal) {
    *value = take_field(document, key);
    return value->length > 0 || refuse_missing(document, key, refusal);
}

// Once this passes, a name that is unknown here comes from a later version, not from damage.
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
    bool given = span_to_number(take_field(document, "rules:"), &version) && version > 0;
    if (given && version > RULES_VERSION) {
        return refuse_newer(refusal, document->line);
    }
    return check_whole_header(document, refusal) &&
           (given || refuse_missing(document, "rules:", refusal));
}

static bool read_variant(Document *document, const Game **game, int *variant, Refusal *refusal) {
    Span name;
    if (!require_field(document, "game:", &name, refusal)) {
        return false;
    }
    if (!games_find(name, game, &refusal->error)) {
        return refuse_newer(refusal, document->line);
    }
    Span size = take_field(document, "size:");
    Span mode;
    return require_field(document, "mode:", &mode, refusal) &&
           (game_find_variant(*game, mode, size, variant, &refusal->error) ||
            refuse_newer(refusal, document->line));
}

static bool read_setup(Document *document, Setup *setup, Refusal *refusal) {
    const Game *game = NULL;
    int variant = 0;
    Span text;
    if (!read_variant(document, &game, &variant, refusal) ||
        !require_field(document, "seed:", &text, refusal)) {
        return false;
    }
    uint64_t seed = 0;
    if (!span_to_number(text, &seed)) {
        return refuse_word(refusal, document->line, text);
    }
    uint64_t level = 1;
    text = take_field(document, "level:");
    if (text.length > 0 && (!span_to_number(text, &level) || level == 0 || level > INT32_MAX)) {
        return refuse_word(refusal, document->line, text);
    }
    *setup = setup_new(game, variant, (int)level, seed);
    if (setup->level != (int)level) {
        return refuse_newer(refusal, document->line);
    }
    text = take_field(document, "turns:");
    setup->start.half_turns = span_equals(text, "half") && game_has_button(game, BUTTON_HALF_TURN);
    return text.length == 0 || setup->start.half_turns || refuse_newer(refusal, document->line);
}

static bool read_player(Document *document, Session *session, Refusal *refusal) {
    Span player;
    if (!require_field(document, "player:", &player, refusal)) {
        return false;
    }
    session->assisted = span_equals(player, "assisted");
    session->setup.by_bot = span_equals(player, "bot");
    return session->assisted || session->setup.by_bot || span_equals(player, "unaided") ||
           refuse_newer(refusal, document->line);
}

// A setting that is left out is 0, not the game's default, which a later version may change.
static bool read_handling(Document *document, Handling *handling, Refusal *refusal) {
    Span words;
    if (!require_field(document, "handling:", &words, refusal)) {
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

static bool read_start(Document *document, Setup *setup, Refusal *refusal) {
    int heading = document->line;
    Text text = {0};
    document_take_quoted(document, &text);
    const Game *game = NULL;
    Position start;
    Error *error = at_fault(refusal, FAULT_DAMAGED);
    bool ok = position_read(text_string(&text), text.length, &game, &start, error);
    text_free(&text);
    if (!ok) {
        error->line += heading;
        return false;
    }
    if (game != setup->game || start.variant != setup->start.variant || setup->level != 1) {
        return refuse(error, heading, "the position does not agree with the lines above it");
    }
    setup->start = start;
    setup->from_position = true;
    return true;
}

bool replay_header_read(Document *document, Session *session, Refusal *refusal) {
    Setup *setup = &session->setup;
    if (!read_rules(document, refusal) || !read_setup(document, setup, refusal) ||
        !read_player(document, session, refusal) ||
        (playback_is_timed(setup) && !read_handling(document, &setup->handling, refusal))) {
        return false;
    }
    DocumentLine line = document_take_line(document);
    if (span_equals(line.text, "position:")) {
        if (!read_start(document, setup, refusal)) {
            return false;
        }
        line = document_take_line(document);
    }
    return (line.has_checksum && span_equals(line.text, LAST_LINE)) ||
           refuse_newer(refusal, line.number);
}
