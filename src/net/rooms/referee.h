// Runs a room's match on the server: it plays both boards itself, keeps the time, and rules on each
// round. Whatever the room is to be told goes into `news`.
#pragma once

#include "net/live_round.h"

enum {
    START_COUNTDOWN_MS = 3000,
    RESUME_COUNTDOWN_MS = 2000,
    // A round may be this far behind real time before anyone is blamed, since lag alone does that.
    FREE_LATENESS_MS = 1500,
    MOST_DELAY_MS = 60000, // that a side may cause in a round, in all
    // A page sets its clock by the server's, but only roughly.
    CLOCK_SLACK_MS = 500,
};

// Start from {0}, which has no match.
typedef struct {
    Transcript transcript;
    LiveRound live;
    Millis now;
    Millis origin;   // the time at which the round's clock read 0, had it never been held
    Millis granted;  // so much of the round may have been played, whatever the time
    Millis lateness; // that has been put down to someone, or is free
    Millis ended_at; // of the last round
    Side held_for;   // SIDE_NONE while the round runs
    Millis away_since[SIDE_COUNT]; // NEVER for one who is here
    Millis delays[SIDE_COUNT];
} Referee;

void referee_begin(Referee *referee, const MatchSetup *setup, Millis now, Text *news);
// Takes over the transcript, whose last round may be under way. It waits for both players.
void referee_take_up(Referee *referee, Transcript *transcript, Millis now);

// Call it often, and at once when someone comes or goes. `away_for` is how long each side has been
// gone, or negative if it is here.
void referee_advance(Referee *referee, const Millis away_for[SIDE_COUNT], Millis now, Text *news);

// The line "play". What is accepted goes into `relayed`, for all but its sender.
Denial referee_take_play(Referee *referee, Side side, Line *line, Millis now, Text *relayed,
                         Text *news);
// The side loses this round, and all that are needed to end the match.
void referee_forfeit(Referee *referee, Side side, Text *news);

// "go" or "hold", if a round is being played.
void referee_write_pace(const Referee *referee, Text *out);
