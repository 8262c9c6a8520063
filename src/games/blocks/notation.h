// The parts of Blocks notation that position text and fumen quizzes share.
#pragma once

#include "games/blocks/rules.h"
#include "games/sheet.h"

// Adds the pieces that the line names to the back of the queue.
bool blocks_read_pieces(Line line, Queue *queue, Error *error);

// An empty line gives KIND_NONE.
bool blocks_read_held(Line line, Kind *held, Error *error);
