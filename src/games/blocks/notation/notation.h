// The parts of Blocks notation that several of its readers share.
#pragma once

#include "engine/position_fields.h"
#include "games/blocks/rules/rules.h"

// In the order of Kind.
#define BLOCKS_PIECE_LETTERS "IOTSZJL"

// Adds the pieces that the line names to the back of the queue.
bool blocks_read_pieces(Line line, Queue *queue, Error *error);
