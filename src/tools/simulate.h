// Whole games played by the coach or by simple players, with no clock running.
#pragma once

#include "engine/ai.h"
#include "sim/session.h"

typedef enum {
    PLAYER_RANDOM, // any legal move, evenly
    PLAYER_CYCLE,  // each move in turn, passing over those that are not legal
    PLAYER_COACH,
    PLAYER_KIND_COUNT,
} PlayerKind;

extern const char *const PLAYER_NAMES[PLAYER_KIND_COUNT];

typedef struct {
    const Game *game;
    int variant;
    PlayerKind player;
    int max_moves;
    bool half_turns;
    bool until_won; // stop at the mode's goal, where play could go on

    // For the coach.
    Effort effort;
    int64_t nodes;          // a move, in place of the effort's budget; 0 for that
    const int32_t *weights; // null for the game's own
    int random_percent;     // how many of its moves are made at random instead

    // Plays in place of `player`, if it is not null. It is given what a player sees.
    Move (*style)(const Position *seen, Random *random);

    // Likewise, for a player outside the program. False stops the game. It is given `outsider`.
    bool (*ask)(void *outsider, const Position *seen, Move *move);
    void *outsider;

    // Called after each move, perhaps from several threads. False stops the game. May be null.
    bool (*after_move)(void *context);
    void *context;
} Simulation;

// Each of these is false if memory runs out. `end` is where the game ended or was stopped.
bool simulate_game(const Simulation *simulation, uint64_t seed, Position *end);
bool simulate_and_record(const Simulation *simulation, uint64_t seed, Position *end, Text *replay);
// The game as a session, to review. Call session_close() afterwards, whatever the result.
bool simulate_session(const Simulation *simulation, uint64_t seed, Session *session);
