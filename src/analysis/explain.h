// The coach's reasons and lines, as JSON and as sentences.
#pragma once

#include "base/phrases.h"
#include "engine/ai.h"
#include "engine/game.h"

// An object of "code" and "numbers". The code starts with the game's name, unless it has a dot of
// its own, and "why." before it makes the key of its words. Null if there is no code.
void reason_write_json(const Game *game, const Reason *reason, const char *key, Text *out);

void reason_write_sentence(const Game *game, const Reason *reason, Language language, Text *out);
void reasons_write_sentences(const Game *game, const Reasons *reasons, Language language,
                             Text *out);

// An array of the line's moves, by name.
void plan_write_line(const Game *game, const Plan *plan, const char *key, Text *out);
