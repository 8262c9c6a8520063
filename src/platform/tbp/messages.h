// The messages of the Tetris Bot Protocol, which are a line of JSON each.
#pragma once

#include "engine/tbp.h"

#include <jansson.h>

enum {
    TBP_LONGEST_LINE = 1 << 20,
};

#define TBP_RANDOMIZER "seven_bag"

// An object with a type, which the caller releases with json_decref(), or else null.
json_t *tbp_read_message(Span line, Error *error);
bool tbp_has_type(const json_t *message, const char *type);

bool tbp_read_piece(const json_t *value, int *kind, Error *error);
bool tbp_read_move(const json_t *value, TbpMove *move, Error *error);
bool tbp_read_start(const json_t *message, TbpState *state, Error *error);

// Other fields go between these two.
void tbp_open_message(Text *out, const char *type);
void tbp_close_message(Text *out);
// One with no other field.
void tbp_write_message(Text *out, const char *type);

void tbp_put_piece(Text *out, const char *key, int kind);
void tbp_put_move(Text *out, const char *key, TbpMove move);
void tbp_write_start(Text *out, const TbpState *state);

// For people, as "T south at 4,1".
Name tbp_name_move(TbpMove move);
