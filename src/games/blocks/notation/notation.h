// The parts of Blocks notation that position text and fumen quizzes share.
#pragma once

#include "engine/position_fields.h"
#include "games/blocks/rules/rules.h"

// Adds the pieces that the line names to the back of the queue.
bool blocks_read_pieces(Line line, Queue *queue, Error *error);

// An empty line gives KIND_NONE.
bool blocks_read_held(Line line, Kind *held, Error *error);
