// The "key: value" lines that the headers of replays and of matches have in common.
#pragma once

#include "engine/game.h"
#include "formats/document.h"

enum {
    // Raise it with any change that makes the same inputs play another game, and keep the old rules
    // for the replays that name them.
    RULES_VERSION = 1,
};

// "rules:" and "game:".
void header_write_game(const Game *game, Text *out);
void header_write_handling(const Game *game, const Handling *handling, Text *out);

// Takes the next line if it has this key. The value is empty if it has not.
Span header_take_field(Document *document, const char *key);
bool header_require_field(Document *document, const char *key, Span *value, Refusal *refusal);
bool header_require_number(Document *document, const char *key, uint64_t *number, Refusal *refusal);

// It checks the whole header first, so that a name which is unknown here is known to come from a
// later version, and not from damage.
bool header_read_game(Document *document, const Game **game, Refusal *refusal);
bool header_read_turns(Document *document, const Game *game, bool *half_turns, Refusal *refusal);
// A setting that is left out is 0, not the game's default, which a later version may change.
bool header_read_handling(Document *document, Handling *handling, Refusal *refusal);
bool header_check_last_line(DocumentLine line, const char *text, Refusal *refusal);
