// What a player asks to play.
#pragma once

#include "formats/position_text.h"
#include "sim/daily.h"
#include "sim/run.h"

typedef struct {
    Setup setup;
    bool has_seed;      // otherwise each new game gets a fresh one
    Day day;            // the daily challenge that it is, or NO_DAY
    bool is_known_deal; // the player has a ghost to show it, so it sets no record
} GameRequest;

GameRequest game_request_mode(const Game *game, int variant);
GameRequest game_request_daily(const Game *game, Day day);

// Refuses a daily challenge whose day has not come, and versus, which is not played alone.
bool game_request_check(const GameRequest *request, Day today, Error *error);

// A position and a daily challenge start as they are given.
bool game_request_has_levels(const GameRequest *request);
// To the nearest level that it may start at.
void game_request_set_level(GameRequest *request, int level);

// A player's new game has them, unless it starts from a position, which then decides.
void setup_allow_half_turns(Setup *setup);

typedef bool PuzzleReader(const char *bytes, size_t count, Puzzle *puzzle, Error *error);

// A request as an address spells it. Each part but the game may be empty.
typedef struct {
    const char *game;
    const char *mode;
    const char *size;
    const char *seed;
    const char *position;        // which then decides the mode and size
    const char *daily;           // a date, which then decides all of the above but the game
    PuzzleReader *read_position; // null if it can only be position text
} RequestText;

bool game_request_read(const RequestText *text, GameRequest *request, Error *error);

// Writes those of the parts that the request has, with the mode and size filled in, as fields of
// the JSON object that is open in `out`.
void game_request_write_json(const GameRequest *request, Text *out);

// Whether two requests start from the same mode, position and date. Seeds and levels may differ.
bool game_request_same_start(const GameRequest *a, const GameRequest *b);

bool seed_read(const char *text, uint64_t *seed, Error *error);
