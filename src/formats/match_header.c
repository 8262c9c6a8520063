#include "formats/match_header.h"

#include "formats/header_fields.h"
#include "formats/match_file.h"
#include "formats/player_name.h"
#include "formats/replay_tokens.h"

#include <inttypes.h>

static const char LAST_LINE[] = "rounds:";
static const char *const SIDE_KEYS[SIDE_COUNT] = {"left:", "right:"};

Writer match_header_write(const MatchSetup *setup, Text *out) {
    Writer writer = writer_begin(&MATCH_FORMAT, out);
    header_write_game(setup->game, out);
    text_printf(out, "seed: %" PRIu64 "\nwins: %d\n", setup->seed, setup->wins);
    text_add(out, setup->half_turns ? "turns: half\n" : "");
    text_add(out, setup->is_online ? "played: online\n" : "");
    if (setup->began_at != 0) {
        text_printf(out, "began: %" PRId64 "\n", setup->began_at);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Contestant *contestant = &setup->contestants[side];
        text_printf(out, "%s %s\n", SIDE_KEYS[side], contestant_name(contestant).text);
        if (contestant->name.text[0] != '\0') {
            text_add(out, "name:");
            player_name_write(&contestant->name, out);
            text_add_char(out, '\n');
        }
        header_write_handling(setup->game, &contestant->handling, out);
    }
    text_printf(out, "%s ", LAST_LINE);
    writer_end_line(&writer, writer_checksum(&writer));
    return writer;
}

static bool read_name(Document *document, PlayerName *name, Refusal *refusal) {
    Span word = header_take_field(document, "name:");
    return word.length == 0 || player_name_read(word, name) ||
           refuse_word(refusal, document->line, word);
}

static bool read_place(Document *document, MatchSetup *setup, Refusal *refusal) {
    Span text = header_take_field(document, "played:");
    setup->is_online = span_equals(text, "online");
    return text.length == 0 || setup->is_online || refuse_newer(refusal, document->line);
}

static bool read_contestant(Document *document, MatchSetup *setup, Side side, Refusal *refusal) {
    Contestant *contestant = &setup->contestants[side];
    Span name;
    return header_require_field(document, SIDE_KEYS[side], &name, refusal) &&
           (contestant_read(setup->game, name, contestant) ||
            refuse_newer(refusal, document->line)) &&
           read_name(document, &contestant->name, refusal) &&
           header_read_handling(document, &contestant->handling, refusal);
}

static bool read_beginning(Document *document, MatchSetup *setup, Refusal *refusal) {
    Span text = header_take_field(document, "began:");
    uint64_t time = 0;
    bool ok = text.length == 0 || token_read_number(text, "", LARGEST_STORED_NUMBER, &time);
    setup->began_at = ok ? (Millis)time : 0;
    return ok || refuse_word(refusal, document->line, text);
}

bool match_header_read(Document *document, MatchSetup *setup, Refusal *refusal) {
    uint64_t wins = 0;
    if (!header_read_game(document, &setup->game, refusal) ||
        (setup->game->versus == NULL && !refuse_newer(refusal, document->line)) ||
        !header_require_number(document, "seed:", &setup->seed, refusal) ||
        !header_require_number(document, "wins:", &wins, refusal)) {
        return false;
    }
    if (wins < 1 || wins > MOST_WINS) {
        return refuse_newer(refusal, document->line);
    }
    setup->wins = (int)wins;
    return header_read_turns(document, setup->game, &setup->half_turns, refusal) &&
           read_place(document, setup, refusal) && read_beginning(document, setup, refusal) &&
           read_contestant(document, setup, SIDE_LEFT, refusal) &&
           read_contestant(document, setup, SIDE_RIGHT, refusal) &&
           header_check_last_line(document_take_line(document), LAST_LINE, refusal);
}

bool match_checksum(Checksum *checksum, const Match *match) {
    return token_checksum(checksum, &match->runs[SIDE_LEFT].play) &&
           token_checksum(checksum, &match->runs[SIDE_RIGHT].play);
}
