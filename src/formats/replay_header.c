#include "formats/replay_header.h"

#include "formats/header_fields.h"
#include "formats/position_text.h"
#include "formats/replay_tokens.h"

#include <inttypes.h>

static const char LAST_LINE[] = "inputs:";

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
    header_write_game(setup->game, out);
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
        header_write_handling(setup->game, &setup->handling, out);
    }
    if (setup->from_position) {
        write_start(setup, out);
    }
    text_printf(out, "%s ", LAST_LINE);
    writer_end_line(&writer, writer_checksum(&writer));
    return writer;
}

static bool read_variant(Document *document, const Game **game, int *variant, Refusal *refusal) {
    if (!header_read_game(document, game, refusal)) {
        return false;
    }
    Span size = header_take_field(document, "size:");
    Span mode;
    return header_require_field(document, "mode:", &mode, refusal) &&
           (game_find_variant(*game, mode, size, variant, &refusal->error) ||
            refuse_newer(refusal, document->line));
}

static bool read_setup(Document *document, Setup *setup, Refusal *refusal) {
    const Game *game = NULL;
    int variant = 0;
    uint64_t seed = 0;
    if (!read_variant(document, &game, &variant, refusal) ||
        !header_require_number(document, "seed:", &seed, refusal)) {
        return false;
    }
    uint64_t level = 1;
    Span text = header_take_field(document, "level:");
    if (text.length > 0 && (!span_to_number(text, &level) || level == 0 || level > INT32_MAX)) {
        return refuse_word(refusal, document->line, text);
    }
    *setup = setup_new(game, variant, (int)level, seed);
    if (setup->level != (int)level) {
        return refuse_newer(refusal, document->line);
    }
    return header_read_turns(document, game, &setup->start.half_turns, refusal);
}

static bool read_player(Document *document, Session *session, Refusal *refusal) {
    Span player;
    if (!header_require_field(document, "player:", &player, refusal)) {
        return false;
    }
    session->assisted = span_equals(player, "assisted");
    session->setup.by_bot = span_equals(player, "bot");
    return session->assisted || session->setup.by_bot || span_equals(player, "unaided") ||
           refuse_newer(refusal, document->line);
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
    if (!read_setup(document, setup, refusal) || !read_player(document, session, refusal) ||
        (playback_is_timed(setup) && !header_read_handling(document, &setup->handling, refusal))) {
        return false;
    }
    DocumentLine line = document_take_line(document);
    if (span_equals(line.text, "position:")) {
        if (!read_start(document, setup, refusal)) {
            return false;
        }
        line = document_take_line(document);
    }
    return header_check_last_line(line, LAST_LINE, refusal);
}
