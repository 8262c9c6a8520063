// The protocol's move_info: what a bot says of the search behind its suggestions.
#pragma once

#include "base/text.h"

#include <jansson.h>
#include <stdint.h>

typedef enum {
    INFO_NODES,
    INFO_NODES_A_SECOND,
    INFO_DEPTH,
    INFO_COUNT,
} InfoFigure;

// Of any number of moves. Start from {0}. A bot need not give every figure.
typedef struct {
    int64_t sums[INFO_COUNT];
    int64_t counts[INFO_COUNT];
} TbpMoveInfo;

void tbp_move_info_add(TbpMoveInfo *info, InfoFigure figure, int64_t value);
// Adds whatever figures a suggestion has.
void tbp_move_info_read(TbpMoveInfo *info, const json_t *suggestion);
// An object with the mean of each figure that was given, or nothing if none was.
void tbp_put_move_info(Text *out, const char *key, const TbpMoveInfo *info);
