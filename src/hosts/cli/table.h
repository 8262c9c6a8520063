// Facts as the columns of a table for people to read.
#pragma once

#include "engine/facts.h"
#include "hosts/cli/command.h"

// `first` heads a column of labels, to the left of one column for each fact.
void table_write_heading(Call *call, const char *first, const Facts *facts);
void table_write_row(Call *call, const char *label, const Facts *facts);

// The facts on one line, as "name value, name value". After the first, those that are zero, false
// or empty are left out.
void table_write_sentence(Call *call, const Facts *facts);
