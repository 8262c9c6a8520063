// A puzzle that has been mined and proved. It holds no pointer, so it can be copied between
// threads.
#pragma once

#include "analysis/packed_goal.h"
#include "engine/syllabus.h"
#include "formats/position_text.h"

enum {
    LEAST_RATING = 400,
    MOST_RATING = 3000,
    MOST_WAYS = 96,
};

typedef struct {
    uint64_t seed; // that gives it again; 0 for one from a player's game
    int turn;      // in a player's game, the number of the move at which it starts; otherwise 0
    Position position;
    PackedGoal goal;
    Plan solution;
    int rating;
    Themes themes;
    // Every point on the way to the goal from which it can still be met.
    int way_count;
    uint64_t ways[MOST_WAYS];
} RatedPuzzle;

// What to look for.
typedef struct {
    uint64_t seed;
    bool is_exact; // the puzzle that has this seed, whatever the rest says
    bool is_set_up;
    bool is_urgent; // someone is waiting, so a rating that is further off will do
    int rating;
    int theme;      // or NO_THEME
    Themes avoided; // unless the theme is given
} PuzzleWish;

// A puzzle part of the way through.
typedef struct {
    Position position;
    GoalProgress progress;
} Waypoint;

// The move must be legal.
void waypoint_advance(const Game *game, const Goal *goal, const Waypoint *from, Move move,
                      Waypoint *to);
uint64_t waypoint_hash(const Game *game, const Waypoint *point);

Puzzle rated_puzzle_open(const Game *game, const RatedPuzzle *rated);
// The same position has the same one, however it was found. It fits in 40 bits.
int64_t rated_puzzle_id(const Game *game, const RatedPuzzle *rated);
// Whether the goal is met there, or can still be.
bool rated_puzzle_is_on_way(const Game *game, const RatedPuzzle *rated, const Waypoint *point);
// Moves that meet the goal from a point that is on the way.
Plan rated_puzzle_finish(const Game *game, const RatedPuzzle *rated, Waypoint point);

// Writes "position", "solution", "rating", "themes" and "seed" as fields of the JSON object that is
// open in `out`.
void rated_puzzle_write_json(const Game *game, const RatedPuzzle *rated, Text *out);
