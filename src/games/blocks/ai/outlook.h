// What a stack goes on to gain after a play-out has stopped, and the scale of each mode's gains.
// The weights are learned from self-play by bench/outlook.c.
#pragma once

#include "games/blocks/ai/playout.h"

enum {
    OUTLOOK_DIVISOR = 100, // of the weights
    SAFE_HEIGHT = 8,
    POOR_SHAPE = -1500,
    RUINED_SHAPE = -4000,
};

typedef enum {
    OUTLOOK_BASE,
    OUTLOOK_GRAINS,
    OUTLOOK_CLEAN_GRAINS, // those above the highest hole
    OUTLOOK_BACK_TO_BACK,
    OUTLOOK_SHAPE,  // the coach's value of the stack and the held piece
    OUTLOOK_POOR,   // how far that is below POOR_SHAPE, since a ruined stack has less left to lose
    OUTLOOK_RUINED, // and below RUINED_SHAPE
    OUTLOOK_DANGER, // the square of the height above SAFE_HEIGHT
    OUTLOOK_TERMS,
} OutlookTerm;

typedef struct {
    int moves; // how far ahead it looks
    int weights[OUTLOOK_TERMS];
    int par;        // what a play-out from a clean stack comes to
    int piece_gain; // what sound play gains with each piece
    int stake;      // the fall in that which is a loss of FULL_WORTH
    int accuracy_scale;
} Outlook;

const Outlook *outlook_of(const BlocksMode *mode);
void outlook_measure(const BlocksMode *mode, const Future *future, int terms[OUTLOOK_TERMS]);

// The gain of a future, with what it can still expect.
int outlook_total(const BlocksMode *mode, const Future *future);
