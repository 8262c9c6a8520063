// An outside bot that speaks the Tetris Bot Protocol, as a player.
//
// A host asks it for a move, and then polls it between its other work. The bot keeps its search
// from move to move, and is started afresh only from a position that its last move did not lead
// to, as when garbage has landed. Between an answer and the next question its process is paused.
// Every `now` is environment_clock().
#pragma once

#include "engine/tbp.h"
#include "platform/child.h"
#include "platform/tbp/move_info.h"

enum {
    TBP_USUAL_THINKING_MS = 50,
    TBP_LAUNCH_MS = 10 * SECOND_MS, // to introduce itself, and again to be ready
    TBP_ANSWER_MS = 5 * SECOND_MS,  // to answer, after its thinking time
};

typedef struct {
    const char *command; // for the shell
    Millis thinking_ms;  // a move
    bool hides_errors;   // its standard error is dropped, as it would spoil a screen
} TbpOptions;

typedef enum {
    TBP_BUSY,
    TBP_MOVED,
    TBP_FORFEITED, // for good; its process has been ended
} TbpStatus;

typedef struct TbpClient TbpClient;

// The command in a player's name such as "tbp:./bot", or null if the name is no such one.
const char *tbp_command_in(const char *player);

// Null if memory runs out. A bot that cannot be started forfeits.
TbpClient *tbp_client_new(const TbpOptions *options, Millis now);
// Ends its process. `client` may be null.
void tbp_client_free(TbpClient *client);

// The position is as its player sees it, and has a legal move. It replaces any open question.
// Moves among `offered`, which may be null, are preferred. Asked again about the position that it
// has just answered, as when its piece has fallen too far, the bot's suggestions are used again.
void tbp_client_ask(TbpClient *client, const Position *seen, const MoveList *offered, Millis now);
// Never waits. Gives TBP_MOVED, with a legal move, once for each question.
TbpStatus tbp_client_poll(TbpClient *client, Millis now, Move *move);

// Polling has no effect until this file is readable, or this time has come. They are NO_FILE and
// NEVER while there is nothing to wait for.
int tbp_client_file(const TbpClient *client);
Millis tbp_client_deadline(const TbpClient *client);

// Asks, and waits for the answer. False if the bot forfeits.
bool tbp_client_choose(TbpClient *client, const Position *seen, const MoveList *offered,
                       Move *move);

// As the bot gives it, made printable. Empty until then.
const char *tbp_client_name(const TbpClient *client);
// Of all its answers so far.
TbpMoveInfo tbp_client_move_info(const TbpClient *client);
// Why it has forfeited, or null.
const Error *tbp_client_fault(const TbpClient *client);
