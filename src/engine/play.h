// A position with its real-time state, which motion changes and a painter draws. Flat, like the
// position.
#pragma once

#include "engine/effects.h"
#include "engine/game.h"

typedef GAME_STORAGE(192) MotionState;

// What practice switches off. A real game has none of these set.
typedef struct {
    bool no_gravity; // a piece neither falls nor locks by itself
    bool no_dealing;
    bool no_time_limit;
    bool stepwise; // a move that is shown in steps waits before each
} PracticeOptions;

// One side's garbage in a match. What it has paid is its attack plus what it has taken.
typedef struct {
    int attack;   // all that it has made
    int unshown;  // the part of that whose links are yet to pop
    bool is_open; // the chain that makes it has not ended
    int taken;    // all that has landed on it
    int claimed;  // what the rival had paid, when that last arrived
    int ready;    // the part of that which can land
} GarbageCount;

struct Play {
    PracticeOptions practice;
    bool waiting; // in stepwise practice, the animation is paused before its next step
    bool halted;  // no more pieces enter, though the game is not over
    const Game *game;
    Position position; // after the last move and deal, even while those are still being shown
    Position before;   // before the last move
    Report report;
    Dealer dealer;
    GarbageCount garbage;
    MotionState motion;
    Handling handling;
    Effects effects;
    Millis clock;
    Millis entered_at; // the piece in hand, or the one that it was swapped for
    Millis moved_at;
    Millis flashed_at; // when the last move that may flash was made
    Move last_move;
    int pieces_entered; // including those brought in by hold
    bool has_piece;     // the player controls a piece
    bool finished;      // the game is over and its last move has been shown
};

// Deals the opening. Nothing falls until the game's motion begins.
void play_init(Play *play, const Game *game, const Position *start, uint64_t seed,
               PracticeOptions practice);

// How many pieces to come the player may see. Where nothing is dealt, nothing is hidden.
static inline int play_previews(const Play *play, int usual) {
    return play->practice.no_dealing ? QUEUE_CAPACITY : usual;
}

// Applies a legal move and deals.
void play_move(Play *play, Move move);
// The two halves of that, for garbage that lands only once a move has been shown.
void play_apply(Play *play, Move move);
void play_deal(Play *play);

// The rival has paid so much by now. It can all land if `is_ready`.
void play_receive_garbage(Play *play, int paid, bool is_ready);

// These two count a chain link by link, as it is shown.
static inline int play_paid(const Play *play) {
    return play->garbage.attack - play->garbage.unshown + play->garbage.taken;
}

static inline int play_owed(const Play *play) {
    return max_int(play->garbage.claimed - play_paid(play), 0);
}

static inline int play_owed_later(const Play *play) {
    return min_int(play->garbage.claimed - play->garbage.ready, play_owed(play));
}

// Adds "garbage", "garbage_later" and "attack".
void play_read_versus_gauges(const Play *play, Facts *gauges);

// Called by motion after a move's animation. Gives the player the next piece, or returns false if
// there is none.
bool play_take_piece(Play *play);

// Ends the animations and drops the sounds of what has been played so far.
void play_skip_effects(Play *play);

static inline const Variant *play_variant(const Play *play) {
    return &play->game->variants[play->position.variant];
}

// In a game that has no hard drop as a rule.
static inline bool play_has_instant_drop(const Play *play) {
    return play_variant(play)->has_instant_drop || play->practice.no_time_limit;
}

// Whether the last move may be shown with a flash. However fast the play, at most three a second
// do.
static inline bool play_may_flash(const Play *play) {
    return play->flashed_at == play->moved_at;
}

static inline void play_cue(Play *play, CueKind kind, int amount) {
    effects_cue(&play->effects, kind, amount);
}

static inline void play_call_out(Play *play, CalloutKind kind, int64_t number, int x, int y) {
    effects_call_out(&play->effects, play->clock, kind, number, x, y);
}
