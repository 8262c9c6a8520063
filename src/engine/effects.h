// Output that does not affect the game: sound cues, call-outs and bursts of sparks.
#pragma once

#include "engine/scene.h"

typedef enum {
    CUE_START,
    CUE_MOVE,
    CUE_TURN,
    CUE_HOLD,
    CUE_LAND,
    CUE_DROP,
    CUE_CLEAR, // amount: lines
    CUE_CHAIN, // amount: the link, from 1
    CUE_SPIN,
    CUE_ALL_CLEAR,
    CUE_SLIDE,
    CUE_MERGE, // amount: the largest new tile's power of two
    CUE_LEVEL_UP,
    CUE_WIN,
    CUE_GAME_OVER,
    CUE_COUNT_DOWN,
    CUE_GARBAGE,
    CUE_TOP_TILE,
    CUE_WARNING, // amount: the garbage that is now owed
    CUE_DANGER,
    CUE_KIND_COUNT,
} CueKind;

typedef enum {
    CALLOUT_POINTS,
    CALLOUT_CHAIN,
    CALLOUT_ALL_CLEAR,
    CALLOUT_FOUR_LINES,
    CALLOUT_SPIN,      // with the number of lines
    CALLOUT_MINI_SPIN, // with the number of lines
    CALLOUT_BACK_TO_BACK,
    CALLOUT_COMBO,
    CALLOUT_PERFECT_CLEAR,
    CALLOUT_LEVEL,
    CALLOUT_GOAL,
    CALLOUT_COUNTDOWN, // with the seconds that are left
    CALLOUT_TOP_TILE,
    CALLOUT_KIND_COUNT,
} CalloutKind;

extern const char *const CALLOUT_NAMES[CALLOUT_KIND_COUNT];

enum {
    MAX_CUES = 32,
    MAX_CALLOUTS = 8,
    MAX_BURSTS = 80,
};

typedef struct {
    CueKind kind;
    int amount;
} Cue;

typedef struct {
    Millis until;
    CalloutKind kind;
    int number;
    int x; // in sprite units
    int y;
} Callout;

typedef struct {
    Millis until;
    int value;
    int x; // in cells
    int y;
} Burst;

// Call-outs and bursts are rings in which the newest replaces the oldest.
typedef struct {
    int cues_taken;
    int cue_count;
    Cue cues[MAX_CUES];
    int next_callout;
    Callout callouts[MAX_CALLOUTS];
    int next_burst;
    Burst bursts[MAX_BURSTS];
} Effects;

// Queues a cue for the host. Cues beyond MAX_CUES are dropped, so a host without sound may ignore
// them.
void effects_cue(Effects *effects, CueKind kind, int amount);
// The oldest queued cue, or null. It is valid until the next call of effects_cue().
const Cue *effects_take_cue(Effects *effects);
void effects_drop_cues(Effects *effects);

void effects_call_out(Effects *effects, Millis now, CalloutKind kind, int64_t number, int x, int y);
void effects_burst(Effects *effects, Millis start, int value, int x, int y);
// Removes the call-outs on show, to make room for newer ones in the same place.
void effects_clear_callouts(Effects *effects);
void effects_clear_callouts_of(Effects *effects, CalloutKind kind);

void effects_draw(const Effects *effects, Millis now, const View *view, Scene *scene);
void effects_draw_countdown(Millis left, const View *view, Scene *scene);
