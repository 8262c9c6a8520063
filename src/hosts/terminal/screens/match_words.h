// Matches and their players, in words.
#pragma once

#include "app/profile/store.h"
#include "platform/words.h"
#include "sim/result.h"

// A rival's "name" or "style".
const char *say_rival(Language language, const Game *game, int level, const char *field);
// Of one side of a match.
const char *say_contestant(Language language, const MatchSetup *setup, Side side);

// The rounds that each side has won, as 2–1.
Words match_score_name(const Result *result);
// Likewise after the rival's name, if there was one.
Words say_match_score(Language language, const Result *result);

bool save_is_match(const SaveInfo *save);
// As much of one as the two above need.
Result save_result(const SaveInfo *save);
