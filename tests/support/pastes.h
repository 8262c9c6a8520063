// Notebooks, studies and files as tests like to handle them: from text, and back to short strings.
#pragma once

#include "formats/links.h"
#include "formats/study_file.h"
#include "sim/match.h"
#include "support/positions.h"

// The lines, with its check after each "=" that ends one. A "clock" line's also covers the boards
// of `match`, which is null for any other file. The caller frees it.
Text text_with_checks(const char *lines, const Match *match);
void assert_refusal_is(const Refusal *refusal, Fault fault, int line, const char *cause);

// These fail the test if the text is refused. The caller frees what they give.
Notebook notebook_pasted(const char *text);
// From a study file's steps alone. It is at the first, and its line goes through the last.
Study study_with_steps(const char *game, const char *steps);

void assert_paste_is_refused(const char *text, const char *cause);
// That there is just one note, which says so; or none, for null.
void assert_only_note(const Notes *notes, const char *part);

// Plays moves that are separated by spaces, each to a new page.
void notebook_play_named(Notebook *notebook, const char *moves);
// Each page's move, or "-", separated by spaces.
Printed notebook_move_names(const Notebook *notebook);
Printed notebook_page_rows(const Notebook *notebook, int page);
// The pieces, separated by spaces, after any held one in brackets.
Printed notebook_page_pieces(const Notebook *notebook, int page);
// The caller frees it.
Text notebook_as_link(const Notebook *notebook, Notes *notes);
