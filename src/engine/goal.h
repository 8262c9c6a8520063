// What a puzzle asks for, and whether the moves so far have done it. Each game's Judge lists the
// kinds of condition that its goals may use.
#pragma once

#include "engine/game.h"

enum {
    MAX_CONDITIONS = 4,
    MAX_MOVE_LIMIT = 9999,
};

// All its conditions must hold together.
typedef struct {
    int count;
    Condition conditions[MAX_CONDITIONS];
    int move_limit;   // 0 for none
    bool is_together; // what one move may do at any time, the last move must do
} Goal;

// What the moves so far count for, by condition. Start from {0}.
typedef struct {
    int64_t tallies[MAX_CONDITIONS];
} GoalProgress;

// Call after each move, with the report that the rules gave for it.
void goal_note_move(const Game *game, const Goal *goal, GoalProgress *progress,
                    const Position *after, const Report *report);

// False for an empty goal, for a lost game, and past the move limit.
bool goal_is_met(const Game *game, const Goal *goal, const GoalProgress *progress,
                 const Position *position);

// Whether condition `index` holds by itself, as for a check list.
bool goal_condition_holds(const Game *game, const Goal *goal, const GoalProgress *progress,
                          const Position *position, int index);

// False only if no sequence of 1 to `moves` more moves can meet the goal.
bool goal_is_in_reach(const Game *game, const Goal *goal, const GoalProgress *progress,
                      const Position *position, int moves);

// What is left to do: each count is less what the moves so far have made, and a condition that is
// met for good is gone. A goal that has nothing left stays whole. The move limit is not changed.
Goal goal_remainder(const Game *game, const Goal *goal, const GoalProgress *progress);

// The game's kind of that name, which it must have.
const ConditionKind *goal_find_kind(const Game *game, const char *name);

// The key of the words for a condition: its name with "_" between words, and "_of" if it names a
// colour.
Name condition_phrase(Condition condition);

// Takes the fields "goal" and "moves", either of which may be absent.
bool goal_read(const Game *game, PositionFields *fields, Goal *goal, Error *error);

// Writes the "goal:" and "moves:" lines, for a goal that has them.
void goal_write(const Game *game, const Goal *goal, Text *out);

// Writes "goal" and "move_limit" as fields of the JSON object that is open in `out`.
void goal_write_json(const Game *game, const Goal *goal, Text *out);
