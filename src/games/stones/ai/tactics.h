// The part of versus that takes the other board into account: when a chain is enough to win, and
// whether a quick attack hurts the rival more than it costs.
#pragma once

#include "games/stones/ai/search.h"
#include "games/stones/ai/tempo.h"

// A reading of both boards.
typedef struct {
    const SearchParams *params; // of the player's own search; the readings share its workspace
    Tempo tempo;
    Position rival;
    Incoming rival_incoming;
    int64_t rival_value; // of its best move, if it is left alone
    Forecast rival_forecast;
} Reading;

// The workspace must be enough for a search of this many nodes.
enum {
    READING_NODES = 5000,
};

void stones_read_rival(const SearchParams *params, const Threat *threat, Reading *reading);

// Aims for any chain that cancels `owed`, outdoes the rival's best answer and then buries it.
void stones_aim_to_finish(const Reading *reading, int owed, Aim *aim);

// The first move of an all clear, or of a quick attack that is expected to gain `least_gain`, in
// the search's units. False if there is neither.
bool stones_find_harassment(const Reading *reading, int least_gain, Move *move);
