// The lines that a player's page and a server send each other. docs/formats.md lists them.
//
// A transport only has to deliver bytes in order, or say that it has been cut.
#pragma once

#include "sim/match_log.h"

enum {
    // Raise it with any change that an older page or server would misread.
    PROTOCOL_VERSION = 1,
    LONGEST_LINE = 8192,
    AWAY_MS = 30000, // after which a player forfeits
    CODE_LENGTH = 12,
    TOKEN_LENGTH = 26,
};

typedef enum {
    // From a page.
    VERB_HELLO,
    VERB_PING,
    VERB_CLAIM,
    VERB_CLAIMED,
    VERB_NAME,
    VERB_TERMS,
    VERB_READY,
    VERB_PLAY,
    VERB_AWAY,
    VERB_BACK,
    VERB_RESIGN,
    // From a server, or as part of a claim.
    VERB_ROOM,
    VERB_MATCH,
    VERB_ROUND,
    VERB_KEYS,
    VERB_RESULT,
    // From a server.
    VERB_PONG,
    VERB_MISSING,
    VERB_REFUSED,
    VERB_SEAT,
    VERB_SYNCED,
    VERB_GO,
    VERB_HOLD,
    VERB_COUNT,
} Verb;

// Why a connection is ended.
typedef enum {
    DENIAL_NONE,
    DENIAL_UPDATE,   // the page has other rules, or another protocol
    DENIAL_FULL,     // the server has all the connections or rooms that it takes
    DENIAL_CROWDED,  // the room has all the watchers that it takes
    DENIAL_REPLACED, // the seat has been opened elsewhere
    DENIAL_GONE,     // there is no such room
    // After these a page tries again.
    DENIAL_MALFORMED,
    DENIAL_OUT_OF_ORDER,
    DENIAL_ILLEGAL,
    DENIAL_AHEAD,
    DENIAL_DIVERGED,
    DENIAL_FLOOD,
    DENIAL_SLOW_READER,
    DENIAL_IDLE,
    DENIAL_STOPPING,
    DENIAL_COUNT,
} Denial;

extern const char *const DENIAL_NAMES[DENIAL_COUNT];

static inline bool denial_is_final(Denial denial) {
    return denial > DENIAL_NONE && denial <= DENIAL_GONE;
}

// A room's code, or a token: five random bits a letter. It is empty where there is none.
typedef struct {
    char text[TOKEN_LENGTH + 1];
} Secret;

Secret secret_new(uint64_t (*random)(void), int length);
// In either letter case.
bool secret_read(Span text, int length, Secret *secret);
// An empty one matches nothing. The time that it takes says nothing of either.
bool secret_matches(const Secret *one, const Secret *other);

// A line that is being read. A word that is wrong is read as 0, and marks the line as bad.
typedef struct {
    Verb verb; // VERB_COUNT if it is unknown
    Span rest;
    bool is_bad;
} Line;

Line line_open(Span text);
// Whether all of it has been read, and was right.
bool line_is_done(const Line *line);

uint64_t line_take_number(Line *line, uint64_t most);
Millis line_take_time(Line *line);
int line_take_choice(Line *line, const char *const *names, int count);
// It may be SIDE_NONE.
Side line_take_side(Line *line);
Side line_take_player(Line *line);
// A game that has versus. Null if the word is wrong.
const Game *line_take_game(Line *line);
Secret line_take_secret(Line *line, int length);
PlayerName line_take_name(Line *line);

// A line is written as its verb, a word at a time, and its end.
void line_begin(Verb verb, Text *out);
void line_put_number(uint64_t number, Text *out);
// One before 0 is written as 0.
void line_put_time(Millis time, Text *out);
void line_put_word(const char *word, Text *out);
void line_put_side(Side side, Text *out);
void line_put_secret(const Secret *secret, Text *out);
void line_end(Text *out);
// For a verb that has no words.
void line_write(Verb verb, Text *out);

// Joins bytes into lines, however they were split. Start from {0}, and free `partial` afterwards.
typedef struct {
    Text partial;
    bool is_taken;   // `partial` was the last line
    bool has_failed; // a line was too long, or memory ran out
} LineJoiner;

// Takes the next whole line from the front of `bytes`. It lasts until the next call. False once
// they are used up.
bool line_joiner_take(LineJoiner *joiner, Span *bytes, Span *line);
