// A recorded game that keeps step with the one being played: by the clock, or else move for move.
#pragma once

#include "app/play/game_controller.h"
#include "app/replay/viewer.h"

// It must stay where it is, and be closed before its game.
typedef struct {
    GameController *game;
    Session session; // draw this
    Viewer *viewer;
    RunLog log;     // of the whole of it
    int64_t result; // as a record
} Ghost;

// Refuses a replay of another mode, or one with no clock in a game that has one. Nothing is then
// left to close.
bool ghost_open(Ghost *ghost, GameController *game, Span replay, Refusal *refusal);
void ghost_close(Ghost *ghost);

// Gives the player's games the ghost's deal from now on. They set no record.
void ghost_share_deal(Ghost *ghost, Millis now);

// Call before drawing the ghost or asking for the lead.
void ghost_follow(Ghost *ghost);

// How far the player is ahead. Each is negative if they are behind.
typedef struct {
    int64_t progress; // lines in a race, and otherwise points
    bool has_time;    // it is a race, and the ghost has come as far
    Millis time;
} Lead;

Lead ghost_lead(Ghost *ghost);
