// The match that a player asks for. They are its left side.
#pragma once

#include "app/app.h"
#include "sim/match_log.h"

typedef struct {
    MatchSetup setup;
    bool has_seed; // otherwise each match gets a fresh one
} MatchRequest;

// As an address spells it. Each part but the game may be empty.
typedef struct {
    const char *game;
    const char *against; // "level:N" or "local"; if empty, the rival that the rating suggests
    const char *wins;
    const char *seed;
} MatchRequestText;

MatchRequest match_request_new(const Game *game, Contestant against, int wins);
bool match_request_read(App *app, const MatchRequestText *text, MatchRequest *request,
                        Error *error);

// Whether a match in progress is one that the request takes up.
bool match_request_fits(const MatchRequest *request, const MatchSetup *setup);

// "level:N", "local" or "program".
Name match_against_name(const Contestant *against);
