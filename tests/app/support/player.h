// What a player does at a controller, with the device's clock kept for them.
#pragma once

#include "app/profile/import.h"
#include "app/support/device.h"

// As an address has it. Those of its parts that are left out are empty.
#define request_of(...) request_read((RequestText){.game = __VA_ARGS__})
GameRequest request_read(RequestText text);

// Lets time pass in frames.
void player_wait(Controller *controller, Millis time);
void player_tap(Controller *controller, Button button);

// Opens the game that is at the request. Leave it afterwards.
GameController *player_open(Tab *where, GameRequest request);
GameController *player_choose(Tab *where, GameRequest request, GameChoice choice);
void player_leave(GameController *game);
// Leaves, and opens the same request again.
GameController *player_reopen(GameController *game);

// Starts or resumes the game, makes so many moves without thought, and waits for them to be saved.
void player_move(GameController *game, int count);
void player_lose(GameController *game);

int moves_of(const Controller *controller);
Printed board_of(const Controller *controller);

int count_saves(void);
int count_in_progress(void);
int count_past_games(void);

// These are done in `tab`.
int64_t best_of(GameRequest request);
// Opens the request, makes up to so many moves, and leaves.
void player_play(GameRequest request, int moves);
// A finished game that has only its figures, and a replay that cannot be read.
PastGame player_add_past_game(GameRequest request, int moves, int64_t score);
// Stores the row, or overwrites its replay.
void player_store_past_game(const PastGame *game, const char *replay);
PastGame latest_past_game(void);
SaveInfo latest_save(void);
// Gives the profile a record without a game. Returns whether that changed the best.
bool player_offer(GameRequest request, int64_t record);
Text player_export(void);
ImportCounts player_import(const Text *text);
bool player_try_import(const Text *text, ImportCounts *counts);

static inline int64_t score_of(const GameController *game) {
    return controller_play(&game->base)->position.score;
}

#define assert_moves(controller, count) assert_int_equal(moves_of(&(controller)->base), count)
#define assert_board(controller, board)                                                            \
    assert_string_equal(board_of(&(controller)->base).text, (board).text)
#define assert_phase(controller, phase)                                                            \
    assert_int_equal(session_phase((controller)->base.session), phase)
