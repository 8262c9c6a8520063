#include "analysis/packed_reason.h"

#include <stdio.h>
#include <string.h>

PackedReason reason_pack(Reason reason) {
    PackedReason packed = {0};
    snprintf(packed.code, sizeof packed.code, "%s", reason.code != NULL ? reason.code : "");
    memcpy(packed.numbers, reason.numbers, sizeof packed.numbers);
    return packed;
}

Reason reason_unpack(const PackedReason *packed) {
    Reason reason = {.code = packed->code[0] != '\0' ? packed->code : NULL};
    memcpy(reason.numbers, packed->numbers, sizeof reason.numbers);
    return reason;
}
