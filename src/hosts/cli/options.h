// The program's options: reading them from the command line, and describing them.
#pragma once

#include "engine/ai.h"
#include "hosts/cli/command.h"

// Fills the call's options and operands. Complains and returns false on a bad option.
bool options_parse(int argc, char **argv, Call *call);

// Complains and returns false if the call has an option that the command does not take.
bool options_check(const Call *call, const Command *command);

// Leaves `number` alone if the option was not given. Complains and returns false if it is bad.
bool options_read_number(const Call *call, Option option, uint64_t lowest, uint64_t highest,
                         uint64_t *number);

// Writes a line of help for each option in the set.
void options_describe(uint64_t options, Text *out);

// Leaves `choice` as it is if the option was not given. Complains if it is none of the names.
bool options_read_choice(const Call *call, Option option, const char *const *names, int count,
                         int *choice);
bool options_read_effort(const Call *call, Effort *effort);

// Without its dashes.
const char *option_name(Option option);
