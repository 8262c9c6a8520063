// Plays a replay back in a session, which hosts draw and describe as they would any other.
#pragma once

#include "sim/session.h"

enum {
    NORMAL_SPEED = 100, // per cent
    SLOWEST_SPEED = 10,
    FASTEST_SPEED = 3200,
    MAX_SNAPSHOTS = 256,
    MAX_MARKS = 200,
};

typedef struct {
    const Highlight *highlight; // null in a stretch without a mark
    int amount;                 // that of its cue
    int move;                   // from 1
    Millis time;
} Mark;

typedef struct {
    Run run;
    size_t played; // how many of the journal's inputs
} Snapshot;

typedef struct {
    Session *session;
    size_t played;
    int speed;
    int spare; // hundredths of a millisecond that are yet to be played
    int moves;
    Millis duration;       // with time for the last move to be seen
    Millis recorded_clock; // bare moves are given times here that they did not have
    Mark marks[MAX_MARKS]; // the most notable move in each equal stretch of the duration
    size_t snapshot_count;
    Snapshot snapshots[];
} Viewer;

// Takes over a session that replay_read() has filled, and leaves it paused at the start. The
// session must stay where it is. Null if memory runs out; otherwise free() it.
Viewer *viewer_new(Session *session);

// From the start again, if it has ended.
void viewer_play(Viewer *viewer, Millis now);
void viewer_pause(Viewer *viewer);
void viewer_set_speed(Viewer *viewer, int speed);
// Pauses at the end.
void viewer_advance(Viewer *viewer, Millis now);

// Shows what `leader` has got to, on the same clock. It stays to the end if it lasts longer.
void viewer_follow(Viewer *viewer, const Viewer *leader);

// Neither makes a sound, nor changes whether it is playing. What is out of range is clamped.
void viewer_seek(Viewer *viewer, Millis time);
// To where so many moves have been made and shown, and the player has the next to choose.
void viewer_seek_move(Viewer *viewer, int moves);
