// A Reason that holds its own code, so that it can be copied as bytes to another module.
#pragma once

#include "engine/ai.h"

typedef struct {
    char code[40]; // empty where there is no reason
    int64_t numbers[REASON_NUMBERS];
} PackedReason;

PackedReason reason_pack(Reason reason);
// Its code points into `packed`.
Reason reason_unpack(const PackedReason *packed);
