// A game's AI: its search, its explanations and its grading. All of it is integer arithmetic, so
// every machine gives the same result.
#pragma once

#include "base/cpu.h"
#include "engine/versus.h"

enum {
    MAX_PLANS = 256,
    MAX_LINE_MOVES = 8,
    MAX_REASONS = 4,
    REASON_NUMBERS = 3,
    FULL_WORTH = 1000,
    MEDAL_COUNT = 3, // bronze, silver and gold
};

typedef enum {
    EFFORT_FAST,
    EFFORT_NORMAL,
    EFFORT_DEEP,
    EFFORT_COUNT,
} Effort;

// A move, with its value and its principal variation.
typedef struct {
    int64_t value;   // in the game's own units; more is better
    int line_length; // at least 1
    // The move itself comes first. Each is legal after those before it when nothing is dealt.
    Move line[MAX_LINE_MOVES];
} Plan;

typedef struct {
    int count;
    Plan plans[MAX_PLANS];
    int64_t nodes; // how many were searched
} Ranking;

typedef struct {
    const Position *position; // not over, and with only the pieces that a player sees
    const Move *moves;        // legal ones: all of them, or only some
    int move_count;           // 1 to MAX_PLANS
    int64_t nodes;            // the budget, for all of the moves together
    const int32_t *weights;   // null for the game's own
    CpuLevel cpu;             // changes the speed, never the answer
    void *workspace;          // aligned to 64 bytes; what it holds beforehand changes nothing
} SearchParams;

// A fact about a move. Hosts look up "why.<game>.<code>" and fill in {0}, {1} and {2}.
typedef struct {
    const char *code; // static
    int64_t numbers[REASON_NUMBERS];
} Reason;

typedef struct {
    int count;
    Reason list[MAX_REASONS]; // the most important first
} Reasons;

// A kind of fault that a player tends to repeat. Hosts look up "habit.<game>.<name>".
typedef struct {
    const char *name;
    const char *lesson; // the id of the one that trains it
    const char *theme;  // of the puzzles that do
    const char *faults; // their codes, with spaces between; null in the last, which has the rest
} Habit;

// A computer player whose score in a daily challenge sets a medal.
typedef struct {
    Millis move_ms; // in a game with a clock
    int level;      // of a rival, or 0
    int nodes;      // otherwise it is the coach, with this budget
    int slips;      // and so many random moves in a hundred
} Pacemaker;

// See weighing.h.
typedef struct WeighParams WeighParams;
typedef struct Weighing Weighing;

typedef struct {
    int64_t (*budget)(const Position *position, Effort effort);
    // Enough for any search with at most this budget.
    size_t (*workspace_bytes)(int64_t nodes);

    // Gives one plan for each of the moves, in their order. Values from separate searches of single
    // moves are comparable if the position and budget are the same.
    void (*search)(const SearchParams *params, Ranking *ranking);

    const Habit *habits;

    // Adds at least one reason.
    void (*give_reasons)(const Position *position, const Plan *plan, Reasons *reasons);
    // What to look for, without giving the move away.
    Reason (*give_idea)(const Position *position, const Plan *best);
    // The technique that the plan's first move achieves. Its code is null if there is none.
    Reason (*find_technique)(const Position *position, const Plan *plan);
    // Why `played` is the worse of the two.
    Reason (*find_fault)(const Position *position, const Plan *played, const Plan *better);

    // Measures what a move cost.
    void (*weigh)(const WeighParams *params, Weighing *weighing);
    size_t (*weighing_bytes)(int percent);
    // The mean loss at which accuracy falls to 100/e.
    int (*accuracy_scale)(const Position *position);

    // A computer rival's move, from those offered. The processor and workspace are as a search's.
    // Both are null in a game without versus.
    Move (*choose)(const RivalView *view, CpuLevel cpu, void *workspace);
    size_t (*choice_bytes)(int level);

    Pacemaker pacemakers[MEDAL_COUNT];
} Ai;

static inline void reasons_add(Reasons *reasons, Reason reason) {
    if (reasons->count < MAX_REASONS) {
        reasons->list[reasons->count++] = reason;
    }
}
