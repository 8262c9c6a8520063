// The words that replays and saves are made of, and how they are played.
//
// A timed word starts with the milliseconds since the one before: "120L" presses left, "45l"
// releases it, and "700@3u" is a move that the coach made for the player. In versus, "90!7" says
// that the rival has paid 7, and "90?7" that its chain is still going on. A bare word is only a
// move's name.
#pragma once

#include "formats/document.h"
#include "sim/playback.h"
#include "sim/session.h"

// Ten years. Time in which nothing happens costs nothing, so this only keeps sums in range.
#define LONGEST_GAME_MS (MINUTE_MS * 60 * 24 * 3650)

// JavaScript's Number.MAX_SAFE_INTEGER.
#define LARGEST_STORED_NUMBER (((int64_t)1 << 53) - 1)

// Writes the word and a space. `since` is the time of the word before.
void token_write_input(const Setup *setup, Input input, Millis since, Text *out);
bool token_read_input(const Setup *setup, Span word, Millis since, Input *input);

// Reads "name=value" as an INPUT_HANDLING, leaving its time alone.
bool token_read_setting(Span word, Input *input);
// Reads "key=number", where `key` includes the "=".
bool token_read_number(Span word, const char *key, uint64_t most, uint64_t *number);

// Extends the checksum of the words so far with the position that they lead to. False if memory
// runs out.
bool token_checksum(Checksum *checksum, const Play *play);
// Ends the line with that checksum.
void token_end_line(Writer *writer, const Play *play);

// Writes all of a game's inputs as they are played again in `run`, and ends each line but the last.
void tokens_write_journal(const Session *session, Writer *writer, Run *run);
