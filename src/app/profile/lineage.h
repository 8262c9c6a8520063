// Whether two records are of one game. A game is known by when it began, by its set-up, and by its
// moves: a copy that was taken earlier has the first of them.
#pragma once

#include "base/checksum.h"
#include "sim/match_log.h"

typedef struct {
    Move move;
    uint32_t time; // in a game with a clock, where it tells apart two tries that open alike
} TimedMove;

// Free `moves` afterwards.
typedef struct {
    Checksum setup;
    TimedMove *moves;
    size_t count;
    Millis time; // for which it has been played, which no undo takes back
    bool may_have_undone;
} Lineage;

// False if memory runs out.
bool lineage_of(const Session *session, Lineage *lineage);
// Likewise. Its moves are the presses of the left side.
bool lineage_of_match(const MatchLog *log, Lineage *lineage);
// Whether `later` has the same set-up, and begins with all of the moves of `earlier`.
bool lineage_leads_to(const Lineage *earlier, const Lineage *later);
