// A game played for real: with records, saves, restarts, hints, and the coach at the controls.
#pragma once

#include "app/coach/autoplay.h"
#include "app/coach/hint_controller.h"
#include "app/play/run_log.h"
#include "app/profile/saved_game.h"

// What a save has to keep up with.
typedef struct {
    Phase phase;
    int moves;
    bool assisted;
} GameProgress;

typedef struct {
    SavedGame saved;
    bool beat_best;
} OpenGame;

typedef struct {
    Controller base;
    GameRequest request; // for the games to come
    OpenGame current;
    int serial;           // rises whenever another game is on the board
    OpenGame interrupted; // by a restart, and at hand in case that was a slip
    bool has_interrupted;
    int interruptions;  // rises whenever another game becomes the interrupted one
    bool is_watched;    // the game is the coach's alone, and is saved only once it is taken over
    bool follows_today; // a new game is the challenge of whichever day it then is
    bool has_noted_mode;
    bool has_past_game;
    PastGame past_game; // the game on the board as the history has it, once it has ended
    int64_t stored_best;
    GameProgress saved_progress;
    Millis saved_at;
    Millis ended_at; // NEVER until the game on the board is over
    RunLog log;
    HintController hints;
    Autoplay autoplay;
} GameController;

// Which of a request's games to open. With {0}, it is the latest that was not left for a new one.
typedef struct {
    bool is_new;
    const char *save; // the id of one; if that has gone, the usual one is opened
} GameChoice;

// Takes up a game in progress, or else sets up a new one.
void game_controller_open(GameController *game, App *app, const GameRequest *request,
                          GameChoice choice, Millis now);
// Has the coach play a new game, and leaves the player's own as they are.
void game_controller_watch(GameController *game, App *app, const GameRequest *request, Millis now);

// Starts, resumes or starts again: whichever gets a game going.
void game_controller_proceed(GameController *game, Millis now);
void game_controller_restart(GameController *game, Millis now);
// Changes places with the interrupted game, so this too can be taken back.
void game_controller_take_back(GameController *game, Millis now);
void game_controller_undo(GameController *game, Millis now);
// Hands the game to the coach, or takes it over.
void game_controller_set_piloted(GameController *game, bool piloted, Millis now);

// Every game from now on has this one's deal, and sets no record.
void game_controller_copy_deal(GameController *game, const Setup *setup, Millis now);

// Of the game on the board, up to its last move.
const RunLog *game_controller_log(GameController *game);

// How many levels a new game may start at: 0 if there is no choice.
int game_controller_start_levels(const GameController *game);
// For the games to come, and for the one on the board if it has not started.
void game_controller_set_level(GameController *game, int level, Millis now);

// Call when another tab may have played on, or raised the best.
void game_controller_catch_up(GameController *game, Millis now);

int64_t game_controller_best(const GameController *game);
// Whether the game on the board is the one that set the best.
bool game_controller_holds_best(const GameController *game);

// What the game on the board counts for.
typedef struct {
    bool is_ranked; // what is played now counts
    int64_t earned; // what counts of an assisted game, or NO_RECORD
    Day day;        // the daily challenge that it is, or NO_DAY
    bool is_closed; // it did not begin on that day, so it adds nothing to a streak
} Standing;

Standing game_controller_standing(const GameController *game);

// Just after the end, a key that was meant for the last move must not answer the result card.
bool game_controller_guards_result(const GameController *game, Millis now);
