// The lines that open a match file, and the check that its later lines end in.
#pragma once

#include "formats/document.h"
#include "sim/match_log.h"

Writer match_header_write(const MatchSetup *setup, Text *out);
// Reads what follows the first line. After a refusal, `setup->game` is null or the match's game.
bool match_header_read(Document *document, MatchSetup *setup, Refusal *refusal);

// Extends the checksum of the words so far with both boards. False if memory runs out.
bool match_checksum(Checksum *checksum, const Match *match);
