// Puzzles on screen, one after another: rated ones, a rush, or set-ups for practice.
#pragma once

#include "app/practice/demonstration.h"
#include "app/training/exercise_board.h"
#include "app/training/plan.h"
#include "app/training/puzzle_feed.h"
#include "app/training/puzzle_request.h"

#define RUSH_MS (3 * MINUTE_MS)

enum {
    RUSH_MISSES = 3,
};

typedef enum {
    PUZZLE_MINING,
    PUZZLE_RUSH_READY,
    PUZZLE_OPEN,
    PUZZLE_WRONG,
    PUZZLE_SOLVED,
    PUZZLE_SHOWN, // its solution is being played, or has been
    PUZZLE_RUSH_OVER,
    PUZZLE_FAILED, // the miner has
    PUZZLE_STATE_COUNT,
} PuzzleState;

extern const char *const PUZZLE_STATE_NAMES[PUZZLE_STATE_COUNT];

typedef struct {
    ExerciseBoard board;
    PuzzleRequest request;
    PuzzleFeed feed;
    Demonstration demonstration;
    PuzzleState state;
    RatedPuzzle puzzle;
    Waypoint points[MAX_LINE_MOVES + 1]; // after each of the moves so far
    Millis began_at;
    bool is_counted; // it has had its one result
    bool is_missed;
    bool is_repeat; // a link has brought back one that has been rated already
    Rating rating;
    int change; // of the rating, by this puzzle
    DayPlan plan;
    int planned_before; // of the plan's puzzles, those that were done before it was opened
    int solved;         // since it was opened, or in a rush since that began
    int missed;
    int best_rush;
    bool is_best_rush;
    Millis rush_left;
    Millis ticked_at;
    Millis moves_on_at; // NEVER unless a rush is about to
} PuzzleController;

// False, with nothing to close, if memory runs out.
bool puzzle_controller_open(PuzzleController *puzzles, App *app, const PuzzleRequest *request,
                            Millis now);

// What Enter does: starts a rush, takes back a wrong move, or goes on to the next puzzle.
void puzzle_controller_proceed(PuzzleController *puzzles, Millis now);
// Goes back to the puzzle's start, or a move. Neither mends a miss.
void puzzle_controller_reset(PuzzleController *puzzles, Millis now);
void puzzle_controller_undo(PuzzleController *puzzles, Millis now);
// Plays the solution, which counts as a miss.
void puzzle_controller_give_up(PuzzleController *puzzles, Millis now);

// Hosts look up "puzzles.state.<news>", and fill in {count} with how many are solved.
const char *puzzle_controller_news(const PuzzleController *puzzles);
// What proceeding does, for "puzzles.proceed.<onward>". Null if it does nothing.
const char *puzzle_controller_onward(const PuzzleController *puzzles);
// A rush has no solutions to show, and no moves to take back.
bool puzzle_controller_offers_help(const PuzzleController *puzzles);
// Its themes and rating would give it away until then.
bool puzzle_controller_is_revealed(const PuzzleController *puzzles);
// Whether to give its feed one of the player's own games.
bool puzzle_controller_wants_game(const PuzzleController *puzzles);
