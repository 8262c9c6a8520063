// The moves of a game, as a persistent linked list from the last move back. Copies of a game share
// the moves that they have in common, so copying takes no longer as the game grows. Null is no
// moves.
#pragma once

#include "engine/position.h"
#include "sim/journal.h"

typedef struct Record Record;

// False, with the record unchanged, if memory runs out.
bool record_add(Record **record, Move move);

// Each of a record's owners releases it, on any thread.
Record *record_share(Record *record);
void record_release(Record *record);

// Fills an empty journal. False if memory runs out.
bool record_to_journal(const Record *record, Journal *journal);
