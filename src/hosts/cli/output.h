// Standard output, standard error and colour.
#pragma once

#include "engine/notebook.h"
#include "hosts/cli/command.h"

// Prints "tsubu: ..." on standard error.
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Prints "file:line: cause", or "file: cause" if the line is 0.
void complain_about_file(const char *file, int line, const char *cause);
// Either of those, in the locale's language. `file` may be null.
void complain_of_error(const char *file, const Error *error);

// What was left out, a line each.
void complain_of_notes(const char *file, const Notes *notes);
// The same, as the field "notes" of the JSON object that is open in `out`.
void output_notes_json(const Notes *notes, Text *out);

// Whether standard output is a terminal that wants colour.
bool output_wants_colour(void);

// Adds `text` between SGR codes such as "1;31", if the call is in colour.
void output_styled(Call *call, const char *style, const char *text);

// Writes out and empties the call's text. Complains and returns false if that fails.
bool output_flush(Call *call);
