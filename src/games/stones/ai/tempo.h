// Time in a match, counted in pairs.
#pragma once

#include "engine/versus.h"
#include "games/stones/ai/incoming.h"

typedef struct {
    int own_ms; // a pair
    int rival_ms;
    int rival_busy_ms;
} Tempo;

Tempo tempo_of(const Threat *threat);

// What the player owes or soon will, and when it lands.
Incoming tempo_incoming(const Position *position, const Threat *threat);

// How many pairs the rival can fire with, before a chain of `links` lands that is fired with one's
// own pair number `pairs`.
int tempo_pairs_to_answer(Tempo tempo, int pairs, int links);

// How many pairs one could place while so many links pop.
int tempo_pairs_in_links(Tempo tempo, int links);
