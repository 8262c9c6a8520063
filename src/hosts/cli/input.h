// Reads what the operands name: a file, standard input for "-", or if no file has that name, a
// pasted link. Each complains of what it cannot read, and of what it leaves out.
#pragma once

#include "formats/links.h"
#include "formats/recording.h"
#include "formats/study.h"
#include "hosts/cli/command.h"

// A replay or a match. One that cannot be read is bad input, and one that does not verify is a no.
// Call recording_close() afterwards in any case.
Status input_read_recording(const char *operand, Recording *recording, Refusal *refusal);
// The same, but it takes the moves of a link or a study too: from --page, or else their longest
// run.
Status input_read_game(const Call *call, const char *operand, Recording *recording);

// Position text, a link, a study, or with `takes_replay`, that too. After a refusal there is
// nothing to free.
bool input_read_pages(const char *operand, bool takes_replay, Notebook *notebook);
// The same as a study, at --page.
bool input_read_study(const Call *call, const char *operand, uint64_t seed, Study *study,
                      Notes *notes);

// The page that --page names, from 0.
bool input_choose_page(const Call *call, const Notebook *notebook, int *page);
// That page of the first operand.
bool input_read_puzzle(const Call *call, Puzzle *puzzle);
// The same, for a command that has no use for a goal.
bool input_read_position(const Call *call, const Game **game, Position *position);

// Reads the operand as a move that is legal as the `number`th, from 1.
Status input_read_move(const Game *game, const Position *position, const char *operand, int number,
                       Move *move);

// Complains and returns false if no lesson has this id.
bool input_find_lesson(const char *id, int *lesson);
