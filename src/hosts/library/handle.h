// The struct behind the library's opaque tsubu_game.
#pragma once

#include "hosts/library/record.h"
#include "sim/run.h"

#include <tsubu/tsubu.h>

typedef enum {
    CHANCE_REAL,
    CHANCE_IMAGINED, // a sketch that deals from a seed of its owner's
    CHANCE_OFF,      // a sketch that deals nothing
} Chance;

struct tsubu_game {
    const Game *game;
    Position position;
    Chance chance;
    bool owes_deal; // nothing was dealt after the last move
    int dealt;      // how many pieces at the back of the queue came by chance
    Dealer dealer;  // unless chance is off
    Setup setup;    // in a real game
    Record *record; // null in a sketch
    bool listed;    // `legal` is up to date
    MoveList legal;
};

// The position without the pieces that were dealt but are not previewed yet.
Position handle_seen(const tsubu_game *handle);

// Deals what is due, from the handle's own dealer.
void handle_deal(tsubu_game *handle);

// Checks the output pointers, and sets `*game` to null in case creating one fails.
bool handle_can_answer(tsubu_game **game, const char *why, size_t why_size);

// Of what a player sees of the position.
int32_t handle_new_sketch(tsubu_game **sketch, const Game *game, const Position *position);
