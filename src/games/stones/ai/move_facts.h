// Facts about a board and a plan, found by the rules alone. Explanations use them.
#pragma once

#include "engine/ai.h"
#include "games/stones/rules/rules.h"

enum {
    MOST_KEYS = 2,
    GENTLE_STEP = 2,  // in rows
    LOW_HEADROOM = 2, // in rows
};

// The longest chain that one or two stones of a colour would set off, dropped in one column.
typedef struct {
    int links; // 0 if nothing would pop
    int keys;
    int x;
    Stone colour;
} ReadyChain;

typedef struct {
    int size; // 0 for none
    int x;    // a column that it has a stone in
} Group;

typedef struct {
    int rows;
    int x; // the left of the two columns
} HeightStep;

// What a plan does.
typedef struct {
    // Its move.
    Chain chain;
    bool is_doomed; // every placement of the next pair would end the game
    int nuisance_cleared;
    int cancelled;  // of the nuisance that was owed
    int landing;    // what is left of that, if it starts to land after this move
    bool is_buried; // by what lands
    int joins;      // stones of its own colour that each half lands beside, not counting the other
    Group joined;   // the largest group that the pair adds to
    Group sealed;   // the largest group that loses its last free side
    // The board after it.
    ReadyChain ready_chain;
    int stones;
    bool has_group; // of two or more
    int peak;
    int danger_x;            // the highest of the columns that can end the game
    int headroom;            // how many more stones that column can safely hold
    int roughness;           // the sum of the differences in height between neighbours
    HeightStep largest_step; // the largest of them
    // Its whole line.
    int links_fired; // by the longest chain
    int cancelled_in_time;
    int links_ready; // at the end
    int keys_wanted; // by that chain
} StonesMoveFacts;

// Two links that lack two keys are barely begun, and no player would call them a chain.
static inline bool stones_is_nearly_made(int links, int keys) {
    return links >= SHORTEST_CHAIN && links > keys;
}

// The board may have floating stones.
ReadyChain stones_ready_chain(const Position *position);
// How many links the chain's keys set off. `report` may be null.
int stones_drop_keys(const Position *position, ReadyChain chain, Report *report);
// The links of the ready chain if it is nearly made, and otherwise 0.
int stones_links_made(const Position *position);
// As in StonesMoveFacts, of the board as it stands.
int stones_headroom(const Position *position);
StonesMoveFacts stones_move_facts(const Position *position, const Plan *plan);
