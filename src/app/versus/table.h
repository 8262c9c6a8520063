// The two boards of a match on a screen, wherever it is played.
//
// Each side is a Seat, which a host draws and sends buttons to as it would any controller. A seat's
// session decodes its keys, and shows a copy of its side's run.
#pragma once

#include "app/controller.h"
#include "sim/match_log.h"

typedef enum {
    STAGE_TITLE,
    STAGE_ROUND,   // with its countdown
    STAGE_BETWEEN, // a round's result is on show
    STAGE_OVER,
} MatchStage;

typedef struct Table Table;

typedef struct {
    Controller base;
    Session session;
    Table *table;
    Side side;
    bool is_heard; // any other board is silent, so that every sound is about the player's own
    int shown_attack;
    int shown_owed;
    Millis alarm_at; // on the round's clock, the soonest that danger is sounded again
} Seat;

// An attack, for a host to show flying.
typedef struct {
    Side side; // that made it
    int attack;
    int cancelled; // the part of it that went on what that side owed, or was about to
} Volley;

enum {
    KEPT_VOLLEYS = 8,
};

// Plays an input of a seat's at its side's present clock, if it counts.
typedef void InputTaker(Table *table, Side side, Input input);

// The struct of each controller of a match starts with this.
struct Table {
    Seat seats[SIDE_COUNT];
    App *app;
    Match *match; // the round on show
    InputTaker *take_input;
    Side near;                    // the player's own side, or else the left
    int volley_count;             // since it was opened
    Volley volleys[KEPT_VOLLEYS]; // volley n is at n % KEPT_VOLLEYS
};

// Shows a round that has not started. `match` must stay where it is until the next.
void table_open_round(Table *table, const MatchSetup *setup, int round, Match *match, Millis now);
// Once, after the first round has been opened.
void table_init(Table *table, const ControllerKind *kind, App *app, InputTaker *take_input,
                Millis now);

// Copies each side's run, having played its sounds and noted any attack.
void table_follow(Table *table);
// The round is over. A chain that is under way is still shown, but nothing more falls.
void table_halt(Table *table);
void table_linger(Table *table, Millis time);
// For the near side, which has won.
void table_cheer(Table *table);
MusicChoice table_music(const Table *table, MatchStage stage, bool paused);

// Makes the side's run go by the handling that the seat has been given.
void seat_apply_handling(Seat *seat);
// With any direction that is held.
void seat_start_round(Seat *seat, const KeysDown *keys, int countdown_seconds, Millis now);
// Paused where a saved round stopped, with nothing held.
void seat_take_up(Seat *seat, const Journal *journal, Millis now);
