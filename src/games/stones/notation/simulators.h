// The links of four chain simulators. A reader is given what follows the host, and fills a zeroed
// record. A writer that can refuse adds nothing if its site has no such goal.
#pragma once

#include "games/stones/notation/record.h"

bool puyop_read(Span path, Record *record, Error *error);
void puyop_write(const Record *record, Text *out);

bool ishikawa_read(Span path, Record *record, Error *error);
// A puzzle, with its pairs unplaced.
bool ishikawa_write(const Record *record, Text *out);

bool pon2_read(Span path, Record *record, Error *error);
bool pon2_write(const Record *record, Text *out);

bool nexus_read(Span path, Record *record, Error *error);
