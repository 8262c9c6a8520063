// Reads what the operands name.
#pragma once

#include "formats/position_text.h"
#include "formats/recording.h"
#include "hosts/cli/command.h"

// From a file, or from standard input if the operand is "-". Complains if it cannot be read, which
// is bad input, or does not verify, which is a no. Call recording_close() afterwards in any case.
Status input_read_recording(const char *operand, Recording *recording, Refusal *refusal);

// Position text or a link, from a file or from standard input if the operand is "-". An operand
// that names no file may be a link itself. Complains and returns false if it cannot be read.
bool input_read_puzzle(const char *operand, Puzzle *puzzle);
// The same, for a command that has no use for a goal.
bool input_read_position(const char *operand, const Game **game, Position *position);

// Complains and returns false if no lesson has this id.
bool input_find_lesson(const char *id, int *lesson);
