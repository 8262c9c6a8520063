// The rules of Stones: a game's state, what a move reports, and the deal.
#pragma once

#include "engine/game.h"
#include "games/stones/rules/attack.h"
#include "games/stones/rules/chain.h"

enum {
    DEALT_COLOURS = 4,
};

typedef struct {
    StonesBoard board;
    int last_chain;
    int best_chain;
    int stones_cleared;
    int32_t wave;    // the last to be announced, from 1
    int32_t wave_in; // moves until the garbage lands
    StonesPurse purse;
} StonesState;

typedef struct {
    StonesBoard touched; // as the pair touched down, before anything fell
    StonesBoard landed;  // all at rest, with any stone that is too high to be kept
    StoneMask pair;      // the pair's cells in `touched`
    StoneMask nuisance;  // the cells that the deal dropped it in
    StonesPurse purse;   // before the move
    int link_count;
    Link links[MAX_LINKS];
} StonesReport;

CHECK_FITS(StonesState, GameState);
CHECK_FITS(StonesReport, Report);

extern const Rules STONES_RULES;

static inline const StonesState *stones_state(const Position *position) {
    return (const StonesState *)&position->state;
}

static inline const StonesReport *stones_report(const Report *report) {
    return (const StonesReport *)report;
}

const StonesMode *stones_mode(const Position *position);
int stones_pieces_seen(const Position *position);

// Replaces the board, as when a position is loaded.
void stones_set_board(Position *position, const StonesBoard *board);
void stones_set_wave(Position *position, int wave, int wave_in);
void stones_set_purse(Position *position, StonesPurse purse);

// In versus: what the first `links` links of a move send.
int stones_attack_of_links(const StonesReport *report, int links);
// In versus: drops what is owed. Returns how many stones fell, with any that found no room.
int stones_land_garbage(Position *position, Dealer *dealer, Report *report);
