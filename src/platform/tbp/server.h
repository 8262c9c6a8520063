// Tsubu as a bot of the Tetris Bot Protocol: takes a front end's messages, and answers them.
#pragma once

#include "analysis/coach.h"

typedef struct {
    Coach *coach;
    Effort effort;
    bool has_position; // it has been started, and has followed every message since
    Position position;
    bool has_quit;
} TbpServer;

// Writes the first message. False if memory runs out. Close it in any case.
bool tbp_server_open(TbpServer *server, Effort effort, Text *out);
void tbp_server_close(TbpServer *server);

// Takes a line, and writes any answer. After refusing a position or a change to one, it suggests
// no move until the next start.
bool tbp_server_take(TbpServer *server, Span line, Text *out, Error *error);
