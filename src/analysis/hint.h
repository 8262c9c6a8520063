// The coach's answer to "what should I play?": every move ranked, with reasons, and an idea that
// does not give the best one away.
#pragma once

#include "analysis/coach.h"
#include "engine/play.h"
#include "formats/position_text.h"

// What a hint is asked about. Flat, so that it can be handed to another thread.
typedef struct {
    Puzzle puzzle;
    GoalProgress progress;
    MoveList offered; // the moves that the player can still make
} Situation;

typedef struct {
    const Game *game;
    Position position; // that the plans start from
    Ranking ranking;   // best first; empty if there is no move
    int goal_moves;    // in how many moves the first plan meets the goal; 0 if it does not
} Hint;

// `progress` may be null.
void situation_of_puzzle(Situation *situation, const Puzzle *puzzle, const GoalProgress *progress);
// A game under way, with no goal.
void situation_of_play(Situation *situation, const Play *play);
// Drops the moves that the piece in hand has already left behind.
void situation_narrow(Situation *situation, const Play *play);

// Where there is a goal and the solver meets it, that line comes first. False if memory runs out.
bool hint_find(Hint *hint, Coach *coach, const Situation *situation, Effort effort);

// These need a ranking that is not empty.
Reason hint_idea(const Hint *hint);
Reasons hint_reasons(const Hint *hint, int rank);

// Adds a host's own fields to a move's JSON.
typedef void ReasonsWriter(const Game *game, const Reasons *reasons, Text *out);

// Writes "moves", "idea" and "nodes" as fields of the JSON object that is open in `out`.
// `add_fields` may be null.
void hint_write_json(const Hint *hint, int most_moves, ReasonsWriter *add_fields, Text *out);
